render_sources = files(
  'canvas.c',
  'draw.c',
  'raster.c',
)
