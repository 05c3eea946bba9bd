unit_tests += ['scene/scene']
