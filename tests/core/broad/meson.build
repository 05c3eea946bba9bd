unit_tests += ['broad/broad']
