core_tests += ['system/system']
