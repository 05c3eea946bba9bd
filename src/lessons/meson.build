# In the order that they are taught. Each is a file in this folder.
lesson_names = [
  # Overlap
  'tiles',
  'circles',
  'rectangles',

  # Shapes
  'axes',
  'volumes',
  'hierarchies',

  # Motion
  'tunnelling',
  'backing_up',
  'responses',

  # Crowds
  'grids',
  'clusters',
  'tick',
]

subdir('figure')

lessons_sources += files(
  'crowd.c',
  'descent.c',
  'edges.c',
  'first_hit.c',
  'lessons.c',
  'look_again.c',
  'range.c',
  'rounds.c',
  'shadows.c',
  'shot.c',
  'shot_draw.c',
  'solid.c',
  'tick_race.c',
  'tick_stages.c',
  'timings.c',
  'tree_diagram.c',
  'volume.c',
)

if with_program
  lesson_files = []
  foreach name : lesson_names
    lesson_files += files(name + '.c')
  endforeach
  lessons_sources += lesson_files
  lessons_sources += custom_target(
    input: lesson_files,
    output: 'lesson_table.c',
    depfile: 'lesson_table.d',
    command: [
      [python, files('../../assets/lessons.py')],
      ['@OUTPUT@', '@DEPFILE@', meson.project_source_root() / 'src', '@INPUT@'],
    ],
  )
endif
