unit_tests += ['lab/instruments', 'lab/session']
