# Each folder may include only those before it.
core_sources = []
subdir('memory')
subdir('geometry')
subdir('narrow')
subdir('broad')
subdir('world')
subdir('step')
subdir('parallel')
subdir('query')
subdir('scene')
subdir('api')
