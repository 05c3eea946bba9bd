foreach name : ['first_world', 'aim_line', 'pool_table', 'broad_phase']
  executable(name, name + '.c', dependencies: carom_dep)
endforeach
