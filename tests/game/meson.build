game_tests += ['game/autopilot', 'game/cut', 'game/extras', 'game/rocks', 'game/ship', 'game/tick', 'game/waves']
game_tests += ['game/aim']
game_tests += ['game/storm']
game_tests += ['game/tally']
