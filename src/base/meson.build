base_sources = files(
  'arena.c',
  'array.c',
  'error.c',
  'number.c',
  'obb.c',
  'outline.c',
  'random.c',
  'record.c',
  'stats.c',
  'stroke.c',
  'text.c',
  'trig.c',
)
