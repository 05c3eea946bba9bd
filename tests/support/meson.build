support_sources = files('check.c', 'gas.c', 'laws.c', 'oracle.c', 'pile.c', 'rig.c', 'shapes.c', 'worlds.c')
