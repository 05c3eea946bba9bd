view_tests += [
  'session/history',
  'session/instant',
  'session/recording',
  'session/session',
]
