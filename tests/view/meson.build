view_tests += [
  'view/light_theme',
  'view/reading',
  'view/sectors',
  'view/view',
  'view/view_options',
]
