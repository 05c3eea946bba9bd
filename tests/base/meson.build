unit_tests += ['base/base']
