app_sources = files(
  'places.c',
  'screens.c',
)

# Each folder may include only those before it.
subdir('shell')
subdir('lab')
subdir('play')
subdir('tables')
subdir('figure')
subdir('lessons')
subdir('learn')
subdir('editor')
subdir('menus')
