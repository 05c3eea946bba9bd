view_tests += ['render/canvas']
