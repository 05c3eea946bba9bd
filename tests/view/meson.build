view_tests += ['view/view']
view_tests += ['view/light_theme']
