view_tests += [
  'session/history',
  'session/instant',
  'session/session',
]
