app_sources += files(
  'demo.c',
  'tour.c',
)
