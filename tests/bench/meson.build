chipmunk = cc.find_library('chipmunk', has_headers: 'chipmunk/chipmunk.h', required: false)

physics_bench = executable(
  'physics_bench',
  ['physics_bench.c', 'engine.c', 'scenes.c'] + (chipmunk.found() ? ['chipmunk.c'] : []),
  c_args: chipmunk.found() ? ['-DHAVE_CHIPMUNK'] : [],
  include_directories: include_directories('..'),
  dependencies: [system_dep, chipmunk],
  build_by_default: false,
)
benchmark('physics', physics_bench, timeout: 900)

benchmark('release', python, args: [files('release_bench.py'), carom, physics_bench], timeout: 1800)

benchmark(
  'frames',
  executable('frames_bench', 'frames_bench.c', dependencies: app_dep, build_by_default: false),
  env: test_env,
  timeout: 900,
)

benchmark(
  'aim',
  executable('aim_bench', 'aim_bench.c', dependencies: game_dep, build_by_default: false),
  timeout: 900,
)

benchmark(
  'storm',
  executable('storm_bench', 'storm_bench.c', dependencies: app_dep, build_by_default: false),
  env: test_env,
  timeout: 900,
)

benchmark(
  'dust',
  executable('dust_bench', 'dust_bench.c', dependencies: app_dep, build_by_default: false),
  env: test_env,
  timeout: 900,
)

benchmark(
  'balance',
  executable(
    'balance_bench',
    ['balance_bench.c', 'bot.c', 'results.c'],
    include_directories: include_directories('..'),
    dependencies: game_dep,
    build_by_default: false,
  ),
  timeout: 1800,
)

benchmark(
  'watch',
  executable('watch_bench', 'watch_bench.c', dependencies: app_dep, build_by_default: false),
  timeout: 900,
)

benchmark(
  'cliff',
  executable(
    'cliff_bench',
    ['cliff_bench.c', 'mixed_scene.c', 'scenes.c'],
    include_directories: include_directories('..'),
    dependencies: game_dep,
    build_by_default: false,
  ),
  workdir: meson.project_source_root(),
  timeout: 1800,
)
