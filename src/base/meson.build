simulation_sources += files(
  'array.c',
  'asset.c',
  'clock.c',
  'error.c',
  'file.c',
  'memory.c',
  'number.c',
  'random.c',
  'record.c',
  'stats.c',
  'text.c',
  'trig.c',
)
