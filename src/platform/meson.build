platform_sources = files(
  'gamepads.c',
  'key_names.c',
  'sdl/display.c',
  'sdl/events.c',
  'sdl/full_screen.c',
  'sdl/glyphs.c',
  'sdl/keys.c',
  'sdl/pads.c',
  'sdl/platform.c',
  'sdl/speaker.c',
  'sdl/worker.c',
)
