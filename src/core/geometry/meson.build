core_sources += files(
  'compound.c',
  'decompose.c',
  'limits.c',
  'shape.c',
  'shape_def.c',
  'thin.c',
  'tilemap.c',
)
