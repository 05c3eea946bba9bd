view_tests += [
  'lab/edit',
  'lab/inspect',
  'lab/instant',
  'lab/instruments',
  'lab/session',
  'lab/stopwatch',
]
