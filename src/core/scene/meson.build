core_sources += files(
  'foreign.c',
  'format.c',
  'parse.c',
  'read_body.c',
  'read_swarm.c',
  'swarm.c',
  'writer.c',
)
