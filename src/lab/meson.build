lab_sources = files(
  'curves.c',
  'echoes.c',
  'edit.c',
  'history.c',
  'inspect.c',
  'misses.c',
  'race.c',
  'series.c',
  'session.c',
)
