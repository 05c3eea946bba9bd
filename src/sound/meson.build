core_sources += files(
  'synth.c',
)
