# Scripts, because these tests start processes and read JSON and CSV as a user's script would.
foreach name : ['build', 'commands', 'window']
  test(
    'cli' / name,
    python,
    args: files(name + '_test.py'),
    env: test_env,
    depends: carom,
    timeout: 300,
  )
endforeach
