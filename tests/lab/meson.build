view_tests += [
  'lab/edit',
  'lab/inspect',
  'lab/instruments',
  'lab/stopwatch',
]
