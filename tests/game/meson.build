game_tests += ['game/autopilot', 'game/extras', 'game/rocks', 'game/ship', 'game/waves']
