cli_sources = files(
  'compare.c',
  'grammar.c',
  'headless.c',
  'help.c',
  'learn.c',
  'main.c',
  'options.c',
  'progress.c',
  'sim.c',
  'table.c',
  'temp_files.c',
  'window.c',
)
