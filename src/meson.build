# Each folder may include only those before it.
simulation_sources = []
view_sources = []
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

# GCC's vectoriser fuses the multiplies and adds of a rotation even with -ffp-contract=off, when the
# processor can, and that changes bits. Painting, which affects no result, is left to it.
simulation = static_library(
  'simulation',
  simulation_sources,
  asset_table,
  c_args: '-fno-tree-vectorize',
)

# Everything up to the draw list, none of which needs SDL.
core = declare_dependency(
  link_with: [static_library('view', view_sources, link_with: simulation), simulation],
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
