support = declare_dependency(
  link_with: static_library(
    'support',
    files('support/check.c', 'support/oracle.c', 'support/rig.c'),
    c_args: '-DSCRATCH_FOLDER="@0@"'.format(meson.current_build_dir() / 'scratch'),
    dependencies: [core, cmocka],
  ),
  include_directories: include_directories('.'),
  dependencies: [app, cmocka],
)

# Tests find the program through CAROM, and never touch a real display, speaker or user folder.
test_env = {
  'CAROM': carom.full_path(),
  'SDL_VIDEODRIVER': 'dummy',
  'SDL_AUDIODRIVER': 'dummy',
  'XDG_DATA_HOME': meson.current_build_dir() / 'scratch',
}

# Each folder lists its NAME_test.c files. They run from the top of the source tree.
unit_tests = ['layers']
subdir('base')
subdir('shape')
subdir('broad')
subdir('physics')
subdir('scene')
subdir('game')
subdir('lab')
subdir('render')
subdir('sound')
subdir('view')
subdir('platform')
subdir('app')
subdir('cli')

foreach name : unit_tests
  test(
    name,
    executable(name.underscorify(), name + '_test.c', dependencies: support, build_by_default: false),
    workdir: meson.project_source_root(),
    env: test_env,
    depends: carom,
    timeout: 300,
  )
endforeach

subdir('bench')
subdir('fuzz')
subdir('same_bits')
