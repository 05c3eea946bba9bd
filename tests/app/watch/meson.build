app_tests += ['app/watch/watch']
