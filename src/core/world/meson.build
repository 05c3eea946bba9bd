core_sources += files(
  'body.c',
  'body_check.c',
  'index.c',
  'neighbours.c',
  'scenery.c',
  'spatial_sort.c',
  'storage.c',
  'walls.c',
  'world.c',
)
