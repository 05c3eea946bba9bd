app_tests += [
  'app/lab/lab',
  'app/lab/panel',
  'app/lab/pair_marks',
  'app/lab/race',
  'app/lab/steps',
]
