app_tests += [
  'app/lessons/crowds',
  'app/lessons/motion',
  'app/lessons/shapes',
]
