view_tests += ['sound/synth']
