support = declare_dependency(
  link_with: static_library(
    'support',
    files('support/check.c', 'support/oracle.c', 'support/rig.c'),
    c_args: '-DSCRATCH_FOLDER="@0@"'.format(meson.current_build_dir() / 'scratch'),
    dependencies: [core, cmocka],
  ),
  include_directories: include_directories('.'),
  dependencies: [core, cmocka],
)

# Tests run from the top of the source tree, and find the program through CAROM.
foreach name : [
  'base/base',
  'shape/outline',
  'shape/forecast',
  'broad/broad',
  'physics/cases',
  'physics/contacts',
  'physics/laws',
  'scene/scene',
]
  test(
    name,
    executable(name.underscorify(), name + '_test.c', dependencies: support, build_by_default: false),
    workdir: meson.project_source_root(),
    env: {'CAROM': carom.full_path()},
    depends: carom,
    timeout: 300,
  )
endforeach
