platform_sources = files(
  'gamepads.c',
  'key_names.c',
)

sdl_sources = files(
  'sdl/display.c',
  'sdl/events.c',
  'sdl/full_screen.c',
  'sdl/glyphs.c',
  'sdl/gpu.c',
  'sdl/keys.c',
  'sdl/library.c',
  'sdl/pads.c',
  'sdl/picture_file.c',
  'sdl/platform.c',
  'sdl/speaker.c',
  'sdl/worker.c',
)

web_sources = files(
  'web/events.c',
  'web/file.c',
  'web/glyphs.c',
  'web/local_date.c',
  'web/page.c',
  'web/platform.c',
)
