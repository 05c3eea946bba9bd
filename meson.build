project(
  'carom',
  'c',
  version: '0.1.0',
  meson_version: '>=0.63.0', # as SDL's wrap needs
  default_options: [
    'c_std=c11',
    'optimization=3',
    'debug=true',
    'warning_level=3',
    'default_library=static', # for the wraps, so that an installed program needs nothing of theirs
  ],
)

cc = meson.get_compiler('c')

add_project_arguments(
  '-D_XOPEN_SOURCE=700',
  # A fused multiply-add rounds once instead of twice, so results would depend on the processor.
  '-ffp-contract=off',
  # Lets sqrt be one instruction. It changes no result.
  '-fno-math-errno',
  cc.get_supported_arguments(
    '-Wcast-qual',
    '-Wconversion',
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
  ),
  language: 'c',
)

in_browser = host_machine.system() == 'wasi'
on_windows = host_machine.system() == 'windows'
if on_windows
  # MinGW's own isfinite and isnan would set it off.
  add_project_arguments('-Wno-float-conversion', language: 'c')
endif

with_program = get_option('program').disable_auto_if(meson.is_subproject()).allowed()
if with_program
  python = find_program('python3')
  subdir('assets')
endif
subdir('src')

# The rest is the program, which another project does not need in order to use the library.
if not with_program or in_browser
  subdir_done()
endif

subdir('docs/examples')

install_data('assets/carom.desktop', install_dir: get_option('datadir') / 'applications')
install_data('assets/carom.svg', install_dir: get_option('datadir') / 'icons/hicolor/scalable/apps')
install_man('docs/carom.6')

# Only the suite named windows compiles there.
cmocka = dependency('cmocka', required: get_option('tests').disable_auto_if(on_windows))
if cmocka.found()
  subdir('tests')
endif
