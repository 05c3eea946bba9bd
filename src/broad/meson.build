core_sources += files(
  'broad.c',
  'brute.c',
  'grid.c',
  'shelf.c',
)
