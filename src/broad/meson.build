simulation_sources += files(
  'broad.c',
  'brute.c',
  'grid.c',
  'grid_filing.c',
  'grid_quick.c',
  'level.c',
  'quadtree.c',
  'sap.c',
  'shelf.c',
  'tree.c',
)
