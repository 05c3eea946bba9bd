view_tests += [
  'lessons/truth',
]
