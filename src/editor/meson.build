editor_sources = files(
  'build.c',
  'property.c',
  'sketch.c',
  'snap.c',
  'undo.c',
)
