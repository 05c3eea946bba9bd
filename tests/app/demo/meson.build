app_tests += [
  'app/demo/demo',
]
