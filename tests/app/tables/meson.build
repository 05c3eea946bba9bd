app_tests += [
  'app/tables/cue',
  'app/tables/match',
  'app/tables/tables',
]
