session_sources = files(
  'bookmarks.c',
  'exposure.c',
  'history.c',
  'instant.c',
  'playback.c',
  'recording.c',
  'replay.c',
  'session.c',
  'sightings.c',
  'simulation.c',
)
