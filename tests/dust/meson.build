game_tests += ['dust/dust']
