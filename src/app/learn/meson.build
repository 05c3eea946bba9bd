app_sources += files(
  'bars.c',
  'lesson.c',
  'list.c',
  'listing.c',
  'page_layout.c',
  'reading.c',
)
