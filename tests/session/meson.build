view_tests += [
  'session/exposure',
  'session/history',
  'session/instant',
  'session/recording',
  'session/session',
]
