app_sources += files(
  'actions.c',
  'canvas.c',
  'editor.c',
  'drag.c',
  'handles.c',
  'input.c',
  'panels.c',
  'screens.c',
  'sheet.c',
)
