view_tests += [
  'ui/field',
  'ui/focus',
  'ui/pointer',
]
