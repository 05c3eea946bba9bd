system_sources = files(
  'asset.c',
  'clock.c',
  'file.c',
  'font.c',
  'memory.c',
  'scenes.c',
  'tally.c',
)

# These need more of POSIX than a browser has.
system_sources += files('lock.c', 'paths.c', 'safe_file.c')
