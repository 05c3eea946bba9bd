unit_tests += ['view/view']
