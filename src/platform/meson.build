platform_sources = files(
  'sdl/display.c',
  'sdl/events.c',
  'sdl/glyphs.c',
  'sdl/pads.c',
  'sdl/platform.c',
  'sdl/speaker.c',
  'sdl/worker.c',
)
