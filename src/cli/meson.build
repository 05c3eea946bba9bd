cli_sources = files(
  'litter.c',
  'main.c',
  'options.c',
  'progress.c',
  'sim.c',
)
