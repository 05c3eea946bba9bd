subdir('lab')
subdir('play')
subdir('watch')
subdir('demo')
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
  'app/poster',
  'app/soak',
  'app/touch',
]

# For tests/web/access.test.js.
executable(
  'outlines',
  ['outlines.c', meson.project_source_root() / 'src/web/mirror.c'],
  dependencies: [support, app_dep],
  build_by_default: false,
)
