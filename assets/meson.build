# In the order that menus list them.
asset_names = [
  'scenes/fifty.scene',
  'scenes/tunnel.scene',
  'scenes/break.scene',
  'scenes/cradle.scene',
  'scenes/pi.scene',
  'scenes/sticks.scene',
  'scenes/tiles.scene',
  'scenes/rubble.scene',
  'scenes/gas.scene',
  'scenes/swarm.scene',
  'scenes/worst-grid.scene',
  'scenes/worst-brute.scene',
  'scenes/worst-sap.scene',
  'scenes/worst-quadtree.scene',
  'scenes/worst-tree.scene',
  'sectors/order',
  'sectors/table.scene',
  'sectors/open.scene',
  'sectors/cloister.scene',
  'sectors/bumpers.scene',
  'sectors/eddies.scene',
  'sectors/minefield.scene',
  'sectors/gates.scene',
  'sectors/eye.scene',
  'sectors/foundry.scene',
]

embedded = []
foreach name : asset_names
  embedded += [name, files(name)]
endforeach

# Fonts come from the system: the one named by an option, or else the first of these that exists.
font_choices = {
  'title_font': ['Play-Bold.ttf', 'DejaVuSans-Bold.ttf', 'LiberationSans-Bold.ttf', 'Arial Bold.ttf'],
  'mono_font': [
    'JetBrainsMono-Regular.ttf',
    'DejaVuSansMono.ttf',
    'LiberationMono-Regular.ttf',
    'Menlo.ttc',
  ],
}
foreach option, choices : font_choices
  path = get_option(option)
  if path == ''
    path = run_command(python, files('find_font.py'), choices, check: true).stdout().strip()
    if path == ''
      error('Found none of @0@. Install one, or pass -D@1@=FILE.'.format(', '.join(choices), option))
    endif
  endif
  summary(option, path)
  embedded += ['fonts' / option, files(path)]
endforeach

asset_table = custom_target(
  output: 'asset_table.c',
  command: [python, files('embed.py'), '@OUTPUT@', embedded],
)
