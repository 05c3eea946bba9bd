core_sources += files(
  'foreign.c',
  'format.c',
  'parse.c',
  'read_body.c',
  'read_state.c',
  'read_swarm.c',
  'reader.c',
  'settle.c',
  'swarm.c',
  'writer.c',
)
