app_tests += [
  'app/learn/learn',
]
