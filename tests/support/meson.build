support_sources = files('check.c', 'gas.c', 'laws.c', 'oracle.c', 'pile.c', 'rig.c', 'shapes.c', 'worlds.c')
support_sources += files(on_windows ? 'windows/os.c' : 'posix/os.c')
