key_names = executable('key_names', 'key_names.c', dependencies: app_dep, build_by_default: false)
compare_sources = []
foreach name : ['arguments', 'compare', 'grammar', 'options', 'progress']
  compare_sources += files('../../src/cli' / name + '.c')
endforeach
broken_compare = executable(
  'broken_compare',
  'broken_compare.c',
  compare_sources,
  dependencies: app_dep,
  build_by_default: false,
)

# Scripts, because these tests start processes and read JSON and CSV as a user's script would.
foreach name : ['build', 'commands', 'figures', 'learn', 'tables', 'window']
  test(
    'cli' / name,
    python,
    args: files(name + '_test.py'),
    env: test_env + {'KEY_NAMES': key_names.full_path(), 'BROKEN_COMPARE': broken_compare.full_path()},
    depends: [carom, key_names, broken_compare],
    timeout: 300,
  )
endforeach
