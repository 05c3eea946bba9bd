app_sources += files(
  'bindings.c',
  'help.c',
  'key_list.c',
  'keys.c',
  'pause.c',
  'preferences.c',
  'results.c',
  'saving.c',
  'scene_menu.c',
  'scenes.c',
  'score_name.c',
  'upgrades.c',
)
