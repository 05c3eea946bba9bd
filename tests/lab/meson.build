view_tests += ['lab/edit', 'lab/history', 'lab/inspect', 'lab/instruments', 'lab/session']
