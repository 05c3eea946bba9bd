app_tests += [
  'app/tables/cue',
  'app/tables/tables',
]
