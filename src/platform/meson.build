platform_sources = files(
  'gamepads.c',
  'sdl/display.c',
  'sdl/events.c',
  'sdl/glyphs.c',
  'sdl/pads.c',
  'sdl/platform.c',
  'sdl/speaker.c',
  'sdl/worker.c',
)
