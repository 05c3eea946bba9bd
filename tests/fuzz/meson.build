# Every build compiles the targets. Only fuzz.sh, which uses clang, asks for them to be linked.
foreach name, code : {'api': system_dep, 'scene': game_dep, 'settings': app_dep, 'scores': app_dep, 'progress': app_dep, 'runs': app_dep, 'stars': app_dep, 'lessons': app_dep, 'links': app_dep, 'backup': app_dep}
  executable(
    name + '_fuzz',
    link_whole: static_library(
      name + '_fuzz',
      name + '_fuzz.c',
      include_directories: include_directories('..'),
      dependencies: code,
    ),
    dependencies: code,
    link_args: '-fsanitize=fuzzer',
    build_by_default: false,
  )
endforeach
