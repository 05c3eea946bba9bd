simulation_sources += files(
  'agenda.c',
  'arena.c',
  'body.c',
  'classic.c',
  'exact.c',
  'leg.c',
  'neighbours.c',
  'physics.c',
  'response.c',
  'tidy.c',
  'trail.c',
  'world.c',
)
