unit_tests += ['system/system']
