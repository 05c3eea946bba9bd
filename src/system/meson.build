system_sources = files(
  'asset.c',
  'clock.c',
  'file.c',
  'memory.c',
  'scenes.c',
  'tally.c',
)
