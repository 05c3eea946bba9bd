view_tests += ['render/canvas', 'render/mesh']

# On a display of its own, where Mesa stands in for a GPU. Without one it is skipped.
gpu_test = executable('render_gpu', 'gpu_test.c', dependencies: [support, app_dep], build_by_default: false)
xvfb_run = find_program('xvfb-run', required: false)
test(
  'render/gpu',
  xvfb_run.found() ? xvfb_run : gpu_test,
  args: xvfb_run.found() ? ['--auto-servernum', '--server-args=-screen 0 1280x1700x24', gpu_test] : [],
  env: test_env + {
    'SDL_VIDEODRIVER': xvfb_run.found() ? 'x11' : 'dummy',
    'SDL_RENDER_DRIVER': 'opengl',
    'LSAN_OPTIONS': 'detect_leaks=0', # Mesa keeps memory to the end
  },
  workdir: meson.project_source_root(),
  timeout: 300,
)
