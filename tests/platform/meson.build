app_tests += ['platform/platform']
