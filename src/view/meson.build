view_sources = files(
  'contest.c',
  'effects.c',
  'field.c',
  'hud.c',
  'overlays.c',
  'panels.c',
  'sounds.c',
  'sprites.c',
  'structure.c',
  'verdict.c',
  'widgets.c',
)
