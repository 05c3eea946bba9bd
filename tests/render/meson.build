unit_tests += ['render/canvas']
