app_tests += [
  'app/menus/keys',
  'app/menus/menus',
  'app/menus/save',
  'app/menus/scores',
]
