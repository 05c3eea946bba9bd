subdir('lab')
subdir('play')
subdir('tables')
subdir('editor')
subdir('learn')
subdir('lessons')
subdir('menus')

# These cross many screens.
app_tests += [
  'app/figures',
  'app/files',
  'app/layout',
  'app/widgets',
  'app/places',
  'app/soak',
  'app/touch',
]
