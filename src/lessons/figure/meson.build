lessons_sources = files(
  'control_view.c',
  'figure_view.c',
  'handles.c',
  'ink.c',
  'live_page.c',
  'numbers.c',
  'words.c',
)
