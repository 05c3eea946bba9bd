unit_tests += ['platform/platform']
