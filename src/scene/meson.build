simulation_sources += files(
  'load.c',
  'read_body.c',
  'read_swarm.c',
  'reader.c',
  'swarm.c',
  'writer.c',
)
