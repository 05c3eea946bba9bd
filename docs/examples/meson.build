foreach name : ['first_world', 'aim_line', 'pool_table', 'breakout', 'pachinko', 'broad_phase']
  executable(name, name + '.c', dependencies: carom_dep)
endforeach

shared_module('plugin', 'plugin.c', include_directories: public_includes)
