render_sources = files(
  'atlas.c',
  'canvas.c',
  'draw.c',
  'lookup.c',
  'raster.c',
  'typeset.c',
  'viewport.c',
)
