assets = meson.project_source_root() / 'assets'
icon = custom_target(
  output: 'carom.ico',
  command: [python, '-B', files(assets / 'windows_icon.py'), '@OUTPUT@'],
  depend_files: [assets / 'icon.py', assets / 'carom.svg'],
)
version = meson.project_version()

# The icon, the version and the manifest, which Windows reads from the program's file.
resources = import('windows').compile_resources(
  configure_file(
    input: 'carom.rc.in',
    output: 'carom.rc',
    configuration: {'VERSION': version, 'NUMBERS': version.replace('.', ',')},
  ),
  depends: icon,
  depend_files: 'carom.manifest',
  include_directories: include_directories('.'),
)
