view_tests += ['view/view']
