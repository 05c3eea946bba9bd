simulation_sources += files(
  'advance.c',
  'axis.c',
  'forecast.c',
  'hull.c',
  'outline.c',
  'separation.c',
  'shape.c',
  'split.c',
  'sweep.c',
  'tilemap.c',
  'walk.c',
)
