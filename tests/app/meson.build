app_tests += ['app/files', 'app/lab', 'app/layout', 'app/play', 'app/save', 'app/soak', 'app/touch']
