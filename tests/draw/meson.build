unit_tests += ['draw/canvas']
