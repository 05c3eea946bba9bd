test(
  'same_bits/pinned',
  executable('pinned', 'pinned.c', dependencies: core, build_by_default: false),
  timeout: 300,
)
