app_tests += ['app/files', 'app/lab', 'app/lab_panel', 'app/layout', 'app/play', 'app/save', 'app/soak', 'app/touch']
app_tests += ['app/places']
app_tests += ['app/menus', 'app/scores']
app_tests += ['app/storm']
