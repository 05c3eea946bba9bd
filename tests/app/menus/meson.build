app_tests += [
  'app/menus/menus',
  'app/menus/save',
  'app/menus/scores',
]
