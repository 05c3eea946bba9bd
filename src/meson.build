# Each folder may include only those before it.
subdir('base')
subdir('core')
subdir('system')
subdir('game')
subdir('lab')
subdir('render')
subdir('sound')
subdir('view')
subdir('platform')
subdir('app')
subdir('cli')

libm = cc.find_library('m', required: false)
includes = include_directories('.', 'include')
sdl = [
  dependency('sdl2', version: '>=2.0.18', include_type: 'system'),
  dependency('SDL2_ttf', version: '>=2.0.18', include_type: 'system'),
]

# GCC's vectoriser fuses the multiplies and adds of a rotation even with -ffp-contract=off, when the
# processor can, and that changes bits. Painting, which affects no result, is left to it.
same_bits = '-fno-tree-vectorize'

base_lib = static_library('base', base_sources, c_args: same_bits, include_directories: includes)
core_lib = static_library('core', core_sources, c_args: same_bits, include_directories: includes)
system_lib = static_library('system', system_sources, asset_table, include_directories: includes)
core_dep = declare_dependency(
  link_with: [system_lib, core_lib, base_lib],
  include_directories: includes,
  dependencies: libm,
)
game_dep = declare_dependency(
  link_with: static_library('game', game_sources, c_args: same_bits, dependencies: core_dep),
  dependencies: core_dep,
)
view_dep = declare_dependency(
  link_with: static_library(
    'view',
    lab_sources,
    render_sources,
    sound_sources,
    view_sources,
    dependencies: game_dep,
  ),
  dependencies: game_dep,
)
app_dep = declare_dependency(
  link_with: static_library('app', platform_sources, app_sources, dependencies: [view_dep, sdl]),
  dependencies: [view_dep, sdl],
)

carom = executable(
  'carom',
  cli_sources,
  c_args: '-DCAROM_VERSION="@0@"'.format(meson.project_version()),
  dependencies: app_dep,
  install: true,
)
