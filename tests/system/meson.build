core_tests += ['system/files', 'system/system', on_windows ? 'system/windows' : 'system/posix']
