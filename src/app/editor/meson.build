app_sources += files(
  'actions.c',
  'canvas.c',
  'editor.c',
  'gesture.c',
  'handles.c',
  'input.c',
  'panels.c',
  'screens.c',
)
