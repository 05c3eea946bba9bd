subdir('support')
support = declare_dependency(
  link_with: static_library(
    'support',
    support_sources,
    c_args: '-DSCRATCH_FOLDER="@0@"'.format(meson.current_build_dir() / 'scratch'),
    include_directories: includes,
    dependencies: cmocka,
  ),
  include_directories: include_directories('.'),
  dependencies: cmocka,
)

unsealed_dep = declare_dependency(
  link_with: [system_lib, unsealed_lib],
  include_directories: includes,
  dependencies: [libm, posix_threads],
)

# Tests find the program through CAROM, and never touch a real display, speaker or user folder.
test_env = {
  'CAROM': carom.full_path(),
  'SDL_VIDEODRIVER': 'dummy',
  'SDL_AUDIODRIVER': 'dummy',
  'XDG_DATA_HOME': meson.current_build_dir() / 'scratch',
}

# Each folder adds its NAME_test.c files to the list of the lowest layer that they can be linked with.
core_tests = ['layers']
game_tests = []
table_tests = []
view_tests = []
app_tests = []
subdir('base')
subdir('core')
subdir('system')
subdir('game')
subdir('dust')
subdir('tables')
subdir('session')
subdir('lab')
subdir('profile')
subdir('render')
subdir('sound')
subdir('view')
subdir('ui')
subdir('lessons')
subdir('platform')
subdir('app')
subdir('cli')

test('docs', python, args: files('docs_test.py'))

foreach layer : [
  {'tests': core_tests, 'code': unsealed_dep},
  {'tests': game_tests, 'code': game_dep},
  {'tests': table_tests, 'code': judge_dep},
  {'tests': view_tests, 'code': view_dep},
  {'tests': app_tests, 'code': app_dep},
]
  foreach name : layer['tests']
    is_portable = name.split('/')[0] in ['system', 'profile'] or name.endswith('/own_threads')
    test(
      name,
      executable(
        name.underscorify(),
        name + '_test.c',
        dependencies: [support, layer['code']],
        build_by_default: false,
      ),
      suite: is_portable ? ['windows'] : [], # these run under wine too
      workdir: meson.project_source_root(),
      env: test_env,
      timeout: 300,
    )
  endforeach
endforeach

subdir('bench')
subdir('fuzz')
subdir('same_bits')

# library/windows.sh compiles this itself. Here it is listed for the linter.
executable('threads', 'library/threads.c', dependencies: carom_dep, build_by_default: false)
