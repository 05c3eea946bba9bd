view_tests += [
  'session/history',
]
