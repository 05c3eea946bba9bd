# Each folder may include only those before it.
core_sources = []
subdir('base')
subdir('shape')
subdir('broad')
subdir('physics')
subdir('scene')
subdir('game')
subdir('lab')
subdir('draw')
subdir('sound')
subdir('view')
subdir('platform')
subdir('app')
subdir('cli')

libm = cc.find_library('m', required: false)
sdl = [
  dependency('sdl2', version: '>=2.0.18', include_type: 'system'),
  dependency('SDL2_ttf', version: '>=2.0.18', include_type: 'system'),
]

# Everything up to the draw list, none of which needs SDL.
core = declare_dependency(
  link_with: static_library('core', core_sources, asset_table, dependencies: libm),
  include_directories: include_directories('.'),
  dependencies: libm,
)

app = declare_dependency(
  link_with: static_library('app', platform_sources, app_sources, dependencies: [core, sdl]),
  dependencies: [core, sdl],
)

carom = executable(
  'carom',
  cli_sources,
  c_args: '-DCAROM_VERSION="@0@"'.format(meson.project_version()),
  dependencies: app,
  install: true,
)
