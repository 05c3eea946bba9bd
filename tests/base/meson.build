core_tests += ['base/base']
