editor_sources = files(
  'build.c',
  'draft.c',
  'property.c',
  'snap.c',
  'undo.c',
)
