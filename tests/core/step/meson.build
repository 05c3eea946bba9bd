unit_tests += ['physics/cases', 'physics/contacts', 'physics/laws', 'physics/steady']
