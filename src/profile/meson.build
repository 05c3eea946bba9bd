profile_sources = files(
  'document.c',
  'drafts.c',
  'profile.c',
  'progress.c',
  'saved_runs.c',
  'saved_runs_format.c',
  'scores.c',
  'settings.c',
  'solved.c',
  'stars.c',
  'store.c',
  'stored.c',
)
