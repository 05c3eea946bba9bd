# Each folder may include only those before it.
core_sources = []
subdir('base')
subdir('shape')
subdir('broad')
subdir('physics')
subdir('scene')
subdir('game')
subdir('lab')
subdir('cli')

src = include_directories('.')
libm = cc.find_library('m', required: false)

# Everything that needs no SDL.
core = declare_dependency(
  link_with: static_library('core', core_sources, asset_table, dependencies: libm),
  include_directories: src,
  dependencies: libm,
)

carom = executable(
  'carom',
  cli_sources,
  c_args: '-DCAROM_VERSION="@0@"'.format(meson.project_version()),
  dependencies: core,
  install: true,
)
