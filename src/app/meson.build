# In the order that they are taught. Each is a file in the folder of lessons.
lesson_names = [
  # Overlap
  'tiles',
  'circles',
  'rectangles',
  # Shapes

  # Motion
  'tunnelling',
  'backing_up',
  'responses',

  # Crowds

]

# Each folder may include only those before it.
app_sources = files(
  'shell/address.c',
  'shell/card.c',
  'shell/controls.c',
  'shell/loop.c',
  'shell/menu.c',
  'shell/pointing.c',
  'shell/redraw.c',
  'shell/route.c',
  'shell/scores.c',
  'shell/scroll.c',
  'shell/settings.c',
  'shell/shell.c',
  'shell/screenshot.c',
  'shell/solved.c',
  'shell/stars.c',
  'shell/store.c',
  'shell/thumbs.c',
  'shell/tile.c',
  'shell/ui.c',
  'lab/aiming.c',
  'lab/blocks.c',
  'lab/body_commands.c',
  'lab/caption.c',
  'lab/commands.c',
  'lab/display.c',
  'lab/focus.c',
  'lab/header.c',
  'lab/lab.c',
  'lab/layout.c',
  'lab/link.c',
  'lab/method_commands.c',
  'lab/overlay_commands.c',
  'lab/pointer.c',
  'lab/scene_commands.c',
  'lab/setup.c',
  'lab/slow_motion.c',
  'lab/time_commands.c',
  'lab/toolbar.c',
  'lab/workspace.c',
  'play/bar.c',
  'play/crawl.c',
  'play/ending.c',
  'play/finale.c',
  'play/game_over.c',
  'play/highlight.c',
  'play/lull.c',
  'play/play.c',
  'play/replay.c',
  'play/stage.c',
  'play/summary.c',
  'play/title.c',
  'tables/actions.c',
  'tables/attempt.c',
  'tables/cleared.c',
  'tables/cue_buttons.c',
  'tables/cue_pointer.c',
  'tables/list.c',
  'tables/opening.c',
  'tables/pause.c',
  'tables/surround.c',
  'tables/surround_draw.c',
  'tables/table.c',
  'figure/easel.c',
  'figure/grasp.c',
  'figure/ink.c',
  'figure/plate.c',
  'figure/rack.c',
  'figure/words.c',
  'lessons/lessons.c',
  'lessons/first_hit.c',
  'lessons/look_again.c',
  'lessons/range.c',
  'lessons/rounds.c',
  'lessons/shot.c',
  'lessons/shot_draw.c',
  'learn/bars.c',
  'learn/lesson.c',
  'learn/list.c',
  'learn/listing.c',
  'learn/reading.c',
  'learn/spread.c',
  'menus/bindings.c',
  'menus/help.c',
  'menus/pause.c',
  'menus/preferences.c',
  'menus/results.c',
  'menus/scenes.c',
  'menus/upgrades.c',
  'places.c',
  'screens.c',
)

if with_program
  lesson_files = []
  foreach name : lesson_names
    lesson_files += files('lessons' / name + '.c')
  endforeach
  app_sources += lesson_files
  app_sources += custom_target(
    input: lesson_files,
    output: 'lesson_table.c',
    depfile: 'lesson_table.d',
    command: [
      [python, files('../../assets/lessons.py')],
      ['@OUTPUT@', '@DEPFILE@', meson.project_source_root() / 'src', '@INPUT@'],
    ],
  )
endif
