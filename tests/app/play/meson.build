app_tests += [
  'app/play/aim',
  'app/play/payoff',
  'app/play/play',
  'app/play/storm',
]
