foreach name : ['first_world', 'aim_line', 'pool_table', 'breakout', 'pachinko', 'broad_phase']
  executable(name, name + '.c', dependencies: carom_dep)
endforeach

# A DLL must be told where the functions that it calls are.
plugin = shared_module(
  'plugin',
  'plugin.c',
  include_directories: public_includes,
  link_args: on_windows ? import_library : [],
  link_depends: on_windows ? carom : [],
)
