# Every build compiles the targets. Only fuzz.sh, which uses clang, asks for them to be linked.
foreach name : ['scene', 'settings', 'scores']
  executable(
    name + '_fuzz',
    link_whole: static_library(
      name + '_fuzz',
      name + '_fuzz.c',
      include_directories: include_directories('..'),
      dependencies: app_dep,
    ),
    dependencies: app_dep,
    link_args: '-fsanitize=fuzzer',
    build_by_default: false,
  )
endforeach
