app_sources += files(
  'timeline.c',
  'transport.c',
  'watch.c',
)
