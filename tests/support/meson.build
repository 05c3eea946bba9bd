support_sources = files('check.c', 'oracle.c', 'pile.c', 'rig.c', 'shapes.c', 'worlds.c')
