view_sources += files(
  'synth.c',
)
