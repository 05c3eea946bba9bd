view_tests += ['lab/edit', 'lab/history', 'lab/inspect', 'lab/instant', 'lab/instruments', 'lab/session']
view_tests += ['lab/stopwatch']
