app_tests += ['platform/desktop', 'platform/input', 'platform/platform']
