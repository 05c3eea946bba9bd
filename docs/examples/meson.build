foreach name : ['first_world', 'aim_line', 'broad_phase']
  executable(name, name + '.c', dependencies: carom_dep)
endforeach
