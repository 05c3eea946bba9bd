app_sources += files(
  'control_input.c',
  'control_view.c',
  'figure_view.c',
  'ink.c',
  'live_page.c',
  'words.c',
)
