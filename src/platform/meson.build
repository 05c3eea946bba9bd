platform_sources = files(
  'events.c',
  'glyphs.c',
  'pads.c',
  'platform.c',
  'speaker.c',
  'worker.c',
)
