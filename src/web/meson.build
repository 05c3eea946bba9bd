# One list of sources, since wasm-ld 14 rejects the way that meson links static libraries.
executable(
  'carom',
  [base_sources, core_sources, system_sources, asset_table, game_sources, dust_sources],
  [session_sources, lab_sources, editor_sources, profile_sources],
  [render_sources, sound_sources, view_sources, ui_sources],
  [platform_sources, web_sources, lessons_sources, app_sources],
  ['main.c', 'mirror.c'],
  name_suffix: 'wasm',
  c_args: same_bits,
  include_directories: includes,
  # With the stack first, overflowing it stops the program instead of corrupting its data.
  link_args: ['-mexec-model=reactor', '-Wl,--strip-all,--stack-first,-z,stack-size=2097152'],
)
