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
  'scenes/pit.scene',
  'scenes/galton.scene',
  'scenes/gas.scene',
  'scenes/swarm.scene',
  'scenes/swarm-dense.scene',
  'scenes/worst-grid.scene',
  'scenes/worst-brute.scene',
  'scenes/worst-sap.scene',
  'scenes/worst-quadtree.scene',
  'scenes/worst-tree.scene',
  'tables/straight.scene',
  'tables/bank.scene',
  'tables/pocket.scene',
  'tables/cut.scene',
  'tables/fork.scene',
  'tables/powder.scene',
  'tables/wrap.scene',
  'tables/zigzag.scene',
  'tables/soft.scene',
  'tables/newton.scene',
  'tables/split.scene',
  'tables/periscope.scene',
  'tables/keyhole.scene',
  'tables/turnstile.scene',
  'tables/plant.scene',
  'tables/double.scene',
  'tables/recoil.scene',
  'tables/door.scene',
  'tables/fuse.scene',
  'tables/diamond.scene',
  'tables/bumper.scene',
  'tables/helix.scene',
  'tables/orbit.scene',
  'tables/scatter.scene',
  'tables/position.scene',
  'tables/bat.scene',
  'tables/star.scene',
  'tables/clockwork.scene',
  'tables/rack.scene',
  'tables/tour.scene',
  'tables/spiral.scene',
  'tables/pinwheel.scene',
  'tables/locks.scene',
  'tables/causeway.scene',
  'tables/remote.scene',
  'tables/boulder.scene',
  'matches/harbour.scene',
  'matches/wheel.scene',
  'matches/comb.scene',
  'matches/bridge.scene',
  'matches/kegs.scene',
  'matches/gates.scene',
  'matches/snooker.scene',
  'sectors/order',
  'sectors/table.scene',
  'sectors/open.scene',
  'sectors/cloister.scene',
  'sectors/bumpers.scene',
  'sectors/windmills.scene',
  'sectors/falls.scene',
  'sectors/gates.scene',
  'sectors/eye.scene',
  'sectors/foundry.scene',
  'sectors/eight-ball.scene',
]

embedded = []
foreach name : asset_names
  embedded += [name, files(name)]
endforeach

# Fonts come from the system: the one named by an option, or else the best of these that exists.
font_choices = {
  'title_font': [
    'Play-Bold.ttf',
    'DejaVuSans-Bold.ttf',
    'LiberationSans-Bold.ttf',
    'Arial Bold.ttf',
    'arialbd.ttf',
  ],
  'mono_font': [
    'JetBrainsMono-Regular.ttf',
    'DejaVuSansMono.ttf',
    'LiberationMono-Regular.ttf',
    'Menlo.ttc',
    'consola.ttf',
  ],
}
fonts_py = [python, files('fonts.py')]
font_files = []
foreach option, choices : font_choices
  if get_option(option) == ''
    found = run_command(fonts_py, 'find', choices, check: true)
  else
    memo = meson.project_build_root() / option + '.folder'
    # Where meson was run. A script cannot tell, if a shell stands in front of its Python.
    here = run_command('printenv', 'PWD', check: false).stdout().strip()
    folders = [here, meson.project_source_root()]
    found = run_command(fonts_py, 'locate', get_option(option), memo, folders, check: false)
  endif
  path = found.stdout()
  if path == ''
    reason = found.stderr() != '' ? found.stderr().strip() : 'found none of ' + ', '.join(choices)
    error('@0@. Install a font that may be embedded, or pass -D@1@=FILE.'.format(reason, option))
  endif
  doubt = run_command(fonts_py, 'doubt', path, check: false)
  if doubt.returncode() != 0
    error(doubt.stderr().strip())
  elif doubt.stdout() != ''
    warning('Embedding @0@, though @1@. Pass -D@2@=FILE before you share the program.'.format(path, doubt.stdout(), option))
  endif
  summary(option, path)
  font_files += files(path)
  embedded += ['fonts' / option, files(path)]
endforeach

licenses = custom_target(output: 'licenses.txt', command: [fonts_py, 'notices', '@OUTPUT@', font_files])
# A cross file names the notices of the libraries that it links into the program.
linked_licenses = meson.get_external_property('linked_licenses', '')
if linked_licenses != ''
  licenses = custom_target(
    input: [licenses, linked_licenses],
    output: 'all_licenses.txt',
    command: ['cat', '@INPUT@'],
    capture: true,
  )
endif
embedded += ['licenses', licenses]

asset_table = custom_target(
  output: 'asset_table.c',
  command: [python, files('embed.py'), '@OUTPUT@', embedded],
)
