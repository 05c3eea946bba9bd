session_sources = files(
  'history.c',
  'simulation.c',
)
