view_tests += [
  'profile/backup',
  'profile/document',
  'profile/drafts',
  'profile/results',
  'profile/saved_runs',
  'profile/stored',
]
