cli_sources = files(
  'compare.c',
  'headless.c',
  'litter.c',
  'main.c',
  'options.c',
  'progress.c',
  'sim.c',
  'window.c',
)
