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

# A browser has no disk and no time zone, so platform/web has its own in place of these.
desktop_sources = files('file.c', 'local_date.c', 'lock.c', 'paths.c', 'safe_file.c')
