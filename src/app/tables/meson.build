app_sources += files(
  'actions.c',
  'attempt.c',
  'cleared.c',
  'cue_buttons.c',
  'cue_pointer.c',
  'list.c',
  'opening.c',
  'pause.c',
  'surround.c',
  'surround_draw.c',
  'table.c',
)
