system_sources = files(
  'asset.c',
  'clock.c',
  'file_common.c',
  'font.c',
  'memory.c',
  'methods.c',
  'scene_text.c',
  'scenes.c',
  'tally.c',
)

# A browser has no disk, and platform/web/file.c takes their place.
disk_sources = files('file.c', 'lock.c', 'paths.c', 'safe_file.c')
