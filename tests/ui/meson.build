view_tests += [
  'ui/field',
  'ui/focus',
  'ui/outline',
  'ui/pointer',
]
