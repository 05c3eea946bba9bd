profile_sources = files(
  'profile.c',
  'scores.c',
  'settings.c',
  'solved.c',
  'stars.c',
  'store.c',
)
