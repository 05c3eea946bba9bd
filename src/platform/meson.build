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

# For the desktop program alone, and not for the tests that link the rest.
if with_program and host_machine.system() == 'windows'
  subdir('windows')
  program_sources = [files('windows/terminal.c'), resources]
else
  program_sources = files('posix/terminal.c')
endif
