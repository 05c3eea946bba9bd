key_names = executable('key_names', 'key_names.c', dependencies: app_dep, build_by_default: false)

# Scripts, because these tests start processes and read JSON and CSV as a user's script would.
foreach name : ['backup', 'build', 'commands', 'demo', 'figures', 'learn', 'plugins', 'tables', 'window']
  test(
    'cli' / name,
    python,
    args: files(name + '_test.py'),
    env: test_env + {'KEY_NAMES': key_names.full_path(), 'CC': ' '.join(cc.cmd_array())},
    depends: [carom, key_names],
    timeout: 300,
  )
endforeach

# plugins_test.py compiles this itself, once for each flaw. Here it is listed for the linter.
shared_module('flawed_plugin', 'flawed_plugin.c', include_directories: public_includes, build_by_default: false)
