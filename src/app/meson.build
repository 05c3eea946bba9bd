app_sources = files(
  'clipboard.c',
  'places.c',
  'screens.c',
)

# Each folder may include only those before it.
subdir('shell')
subdir('lab')
subdir('poster')
subdir('play')
subdir('watch')
subdir('demo')
subdir('tables')
subdir('learn')
subdir('editor')
subdir('menus')
