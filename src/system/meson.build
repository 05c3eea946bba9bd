system_sources = files(
  'asset.c',
  'date.c',
  'file_common.c',
  'font.c',
  'memory.c',
  'methods.c',
  'scene_text.c',
  'scenes.c',
  'tally.c',
)

# A browser has no disk and no time zone, so platform/web has its own in place of these.
desktop_sources = files('temporary.c')

# Each of the two folders implements the headers of this one.
if on_windows
  desktop_sources += files(
    'windows/clock.c',
    'windows/file.c',
    'windows/library_file.c',
    'windows/lock.c',
    'windows/memory_stream.c',
    'windows/names.c',
    'windows/safe_file.c',
    'windows/win32.c',
  )
else
  system_sources += files('posix/clock.c', 'posix/memory_stream.c', 'posix/names.c')
  desktop_sources += files(
    'posix/file.c',
    'posix/interrupt.c',
    'posix/library_file.c',
    'posix/local_date.c',
    'posix/lock.c',
    'posix/paths.c',
    'posix/safe_file.c',
  )
endif
