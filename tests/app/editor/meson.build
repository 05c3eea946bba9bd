app_tests += [
  'app/editor/editor',
  'app/editor/unsaved',
]
