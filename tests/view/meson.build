view_tests += ['view/view', 'view/reading']
view_tests += ['view/light_theme']
