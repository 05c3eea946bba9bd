view_tests += [
  'view/light_theme',
  'view/reading',
  'view/view',
  'view/view_options',
]
