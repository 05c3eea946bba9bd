unit_tests += ['shape/forecast', 'shape/outline']
