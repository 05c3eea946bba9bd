session_sources = files(
  'history.c',
  'instant.c',
  'replay.c',
  'session.c',
  'simulation.c',
)
