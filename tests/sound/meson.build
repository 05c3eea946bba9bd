view_tests += ['sound/music', 'sound/synth']
