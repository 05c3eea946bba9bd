view_sources += files(
  'canvas.c',
  'draw.c',
  'raster.c',
)
