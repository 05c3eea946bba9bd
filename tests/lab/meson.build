view_tests += ['lab/instruments', 'lab/session']
