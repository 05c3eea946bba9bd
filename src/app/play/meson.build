app_sources += files(
  'bar.c',
  'crawl.c',
  'ending.c',
  'finale.c',
  'game_over.c',
  'highlight.c',
  'lull.c',
  'play.c',
  'replay.c',
  'stage.c',
  'summary.c',
  'title.c',
)
