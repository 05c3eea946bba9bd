cli_sources = files(
  'compare.c',
  'headless.c',
  'learn.c',
  'main.c',
  'options.c',
  'progress.c',
  'sim.c',
  'table.c',
  'temp_files.c',
  'window.c',
)
