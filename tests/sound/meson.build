unit_tests += ['sound/synth']
