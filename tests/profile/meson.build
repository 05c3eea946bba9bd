view_tests += [
  'profile/document',
  'profile/drafts',
  'profile/results',
  'profile/stored',
]
