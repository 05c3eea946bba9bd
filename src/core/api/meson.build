core_sources += files(
  'bodies.c',
  'broad_phases.c',
  'handle.c',
  'movers.c',
  'queries.c',
  'scenes.c',
  'searches.c',
  'stepping.c',
  'worlds.c',
)
