app_tests += [
  'app/editor/documents',
  'app/editor/editor',
  'app/editor/lost_work',
  'app/editor/unsaved',
]
