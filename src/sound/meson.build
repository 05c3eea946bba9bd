sound_sources = files(
  'synth.c',
)
