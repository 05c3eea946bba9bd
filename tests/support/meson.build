support_sources = files('check.c', 'oracle.c', 'rig.c', 'shapes.c', 'worlds.c')
