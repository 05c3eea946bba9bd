app_tests += ['app/files', 'app/lab', 'app/play', 'app/save', 'app/soak']
