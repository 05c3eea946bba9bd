# Screens and menus are much of the download and little of a frame's time.
screens = static_library(
  'screens',
  [editor_sources, profile_sources, ui_sources, lessons_sources, app_sources],
  c_args: same_bits,
  include_directories: includes,
  override_options: ['optimization=s'],
  pic: false,
)

# Objects and not libraries, since wasm-ld 14 rejects the way that meson links those.
executable(
  'carom',
  [base_sources, core_sources, system_sources, asset_table, game_sources, dust_sources],
  [session_sources, lab_sources, render_sources, sound_sources, view_sources],
  [platform_sources, web_sources, 'main.c', 'mirror.c'],
  objects: screens.extract_all_objects(recursive: false),
  name_suffix: 'wasm',
  c_args: same_bits,
  include_directories: includes,
  # With the stack first, overflowing it stops the program instead of corrupting its data.
  link_args: ['-mexec-model=reactor', '-Wl,--strip-all,--stack-first,-z,stack-size=2097152'],
)

icons = {
  'icon.png': ['192'],
  'icon-maskable.png': ['512', '--maskable'],
  'icon-apple.png': ['180', '--maskable'],
}
foreach name, options : icons
  custom_target(
    output: name,
    command: [python, files('../../assets/icon.py'), '@OUTPUT@', options],
    depend_files: files('../../assets/carom.svg'),
    build_by_default: true,
  )
endforeach
