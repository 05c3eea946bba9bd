core_sources += files(
  'cast.c',
  'nearby.c',
  'overlap.c',
  'way_out.c',
)
