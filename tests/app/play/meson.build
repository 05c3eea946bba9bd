app_tests += [
  'app/play/aim',
  'app/play/challenge',
  'app/play/continue',
  'app/play/dust',
  'app/play/game_over',
  'app/play/leaving',
  'app/play/new_game',
  'app/play/payoff',
  'app/play/play',
  'app/play/pointing',
  'app/play/practice',
  'app/play/storm',
]
