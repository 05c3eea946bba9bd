sound_sources = files(
  'compose.c',
  'music.c',
  'synth.c',
  'voices.c',
)
