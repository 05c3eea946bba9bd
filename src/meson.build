# Each folder may include only those that this file names before it.
subdir('include')
subdir('base')
subdir('core')
subdir('system')
subdir('render')
subdir('sound')
subdir('platform')
subdir('game')
subdir('dust')
subdir('session')
subdir('lab')
subdir('editor')
subdir('profile')
subdir('view')
subdir('ui')
subdir('lessons')
subdir('app')
subdir('cli')

libm = cc.find_library('m', required: false)
# The core uses Windows' own threads there, and none in a browser.
posix_threads = on_windows or in_browser ? [] : dependency('threads')
includes = [include_directories('.'), public_includes]

# For all code that affects a result. These come after the builder's own flags, and so overrule them.
same_bits = [
  '-fno-fast-math',
  # A fused multiply-add rounds once instead of twice, so results would depend on the processor.
  '-ffp-contract=off',
  # GCC's vectoriser would still fuse the multiplies and adds of a rotation.
  '-fno-tree-vectorize',
  # Lets sqrt be one instruction again. It changes no result.
  '-fno-math-errno',
]
if host_machine.cpu_family() == 'x86'
  same_bits += ['-msse2', '-mfpmath=sse'] # the x87 keeps extra digits
endif

if in_browser
  subdir('web')
  subdir_done()
endif

# ---- The library

# MinGW would reach shared data through .refptr sections, which the linker merges by name. Sealing
# hides those names, and leaves the pointers wrong.
direct_data = on_windows and host_machine.cpu_family() == 'x86_64' ? ['-mcmodel=small'] : []

# The core with all its names in view, as its own tests need it. Link-time optimisation would
# compile it again with another program's flags, and would keep its names from being sealed.
unsealed_lib = static_library(
  'unsealed',
  base_sources,
  core_sources,
  c_args: [same_bits, '-fno-lto', export_api, direct_data],
  include_directories: includes,
  gnu_symbol_visibility: 'hidden',
  pic: true,
)

# A static library shows every name that its files share, and those could clash with a user's. So
# join the files into one object, and make all but carom_* local to it. Apple's linker does both.
sealed = custom_target(
  input: unsealed_lib.extract_all_objects(recursive: false),
  output: 'joined.o',
  command: [
    cc.cmd_array(),
    get_option('c_args'), # they may choose the processor
    # Joined, Windows' tables for unwinding the stack would be sorted before they have addresses.
    on_windows ? ['-Wl,--unique=.pdata'] : [],
    ['-w', '-fno-lto', '-fno-sanitize=all', '-nostdlib', '-r', '-o', '@OUTPUT@', '@INPUT@'],
  ],
)
if host_machine.system() != 'darwin'
  objcopy = run_command(cc.cmd_array(), get_option('c_args'), '-print-prog-name=objcopy', check: true)
  sealed = custom_target(
    input: sealed,
    output: 'sealed.o',
    command: [
      find_program(objcopy.stdout().strip()),
      '--wildcard',
      '--keep-global-symbol=@0@carom_*'.format(cc.symbols_have_underscore_prefix() ? '_' : ''),
      '--keep-global-symbol=__x86.get_pc_thunk.*', # on 32-bit x86, all objects share these
      ['@INPUT@', '@OUTPUT@'],
    ],
  )
endif

carom_dep = declare_dependency(
  link_with: static_library('carom', sealed, pic: true, install: not meson.is_subproject()),
  include_directories: public_includes,
  dependencies: [libm, posix_threads],
)
meson.override_dependency('carom', carom_dep)

if not meson.is_subproject()
  install_headers(public_headers, subdir: 'carom')
  import('pkgconfig').generate(
    shared_library('carom', sealed, dependencies: [libm, posix_threads], version: '0.1.0', soversion: 0, install: true),
    name: 'Carom',
    filebase: 'carom',
    libraries_private: [libm, posix_threads],
    description: 'Exact, continuous collisions for 2D games',
  )
endif

if not with_program
  subdir_done()
endif

# ---- The program. It links the sealed library as any other would, and has its own copy of base.

sdl = [
  dependency('sdl2', version: '>=2.0.18', include_type: 'system'),
  dependency('SDL2_ttf', version: '>=2.0.18', include_type: 'system'),
  dependency('libpng', version: '>=1.6', include_type: 'system'), # FreeType brings it
]

system_lib = static_library('system', system_sources, desktop_sources, asset_table, include_directories: includes)
system_dep = declare_dependency(
  link_with: [
    system_lib,
    static_library('base', base_sources, c_args: same_bits, include_directories: includes),
  ],
  include_directories: includes,
  dependencies: carom_dep,
)
game_dep = declare_dependency(
  link_with: static_library('game', game_sources, dust_sources, c_args: same_bits, dependencies: system_dep),
  dependencies: system_dep,
)
view_dep = declare_dependency(
  link_with: static_library(
    'view',
    session_sources,
    lab_sources,
    editor_sources,
    profile_sources,
    render_sources,
    sound_sources,
    platform_sources,
    view_sources,
    ui_sources,
    lessons_sources,
    dependencies: game_dep,
  ),
  dependencies: game_dep,
)
app_dep = declare_dependency(
  link_with: static_library('app', sdl_sources, app_sources, dependencies: [view_dep, sdl]),
  dependencies: [view_dep, sdl],
)

# Plugins call the library in the program. Other names stay hidden, or they would replace a plugin's own.
if on_windows
  export_list = custom_target(
    input: [export_script, public_headers],
    output: 'carom.def',
    command: [python, '@INPUT@'],
    capture: true,
  )
  import_library = meson.current_build_dir() / 'carom.exe.a' # a plugin links this
  exports = {
    'link_args': [export_list.full_path(), '-Wl,--out-implib=' + import_library],
    'link_depends': export_list,
  }
else
  exports = {'link_args': '-Wl,--export-dynamic-symbol=carom_*'}
endif

carom = executable(
  'carom',
  cli_sources,
  program_sources,
  c_args: '-DCAROM_VERSION="@0@"'.format(meson.project_version()),
  kwargs: exports,
  dependencies: app_dep,
  win_subsystem: 'windows', # no console window
  install: true,
)
