app_tests += [
  'app/menus/backup',
  'app/menus/keys',
  'app/menus/menus',
  'app/menus/save',
  'app/menus/scores',
]
