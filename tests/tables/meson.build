judge_dep = declare_dependency(
  link_with: static_library('judge', 'judge.c', dependencies: game_dep, build_by_default: false),
  dependencies: game_dep,
)
table_tests += ['tables/builtin', 'tables/dead_end', 'tables/layout', 'tables/match', 'tables/rules']

executable('solver', 'solver.c', dependencies: judge_dep, build_by_default: false)
benchmark(
  'tables',
  executable('tables_bench', 'tables_bench.c', dependencies: judge_dep, build_by_default: false),
  timeout: 900,
)
benchmark(
  'matches',
  executable('matches_bench', 'matches_bench.c', dependencies: game_dep, build_by_default: false),
  timeout: 900,
)
