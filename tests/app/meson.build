app_tests += ['app/files', 'app/lab', 'app/play', 'app/soak']
