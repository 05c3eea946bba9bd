app_tests += ['platform/desktop', 'platform/input', 'platform/platform', 'platform/two_players']
