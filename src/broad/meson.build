simulation_sources += files(
  'broad.c',
  'brute.c',
  'grid.c',
  'quadtree.c',
  'sap.c',
  'shelf.c',
  'tree.c',
)
