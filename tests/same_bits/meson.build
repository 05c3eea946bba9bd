test(
  'same_bits/pinned',
  executable('pinned', 'pinned.c', dependencies: game_dep, build_by_default: false),
  suite: 'windows',
  timeout: 300,
)
