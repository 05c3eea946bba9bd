app_sources += files(
  'bindings.c',
  'help.c',
  'pause.c',
  'preferences.c',
  'results.c',
  'saving.c',
  'scenes.c',
  'upgrades.c',
)
