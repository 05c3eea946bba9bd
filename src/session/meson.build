session_sources = files(
  'bookmarks.c',
  'history.c',
  'instant.c',
  'playback.c',
  'recording.c',
  'replay.c',
  'session.c',
  'simulation.c',
)
