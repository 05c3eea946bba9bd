view_tests += [
  'profile/document',
  'profile/drafts',
  'profile/results',
  'profile/saved_runs',
  'profile/stored',
]
