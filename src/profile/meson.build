profile_sources = files(
  'document.c',
  'drafts.c',
  'profile.c',
  'progress.c',
  'scores.c',
  'settings.c',
  'solved.c',
  'stars.c',
  'store.c',
  'stored.c',
)
