dust_sources = files(
  'allowance.c',
  'current.c',
  'dust.c',
  'forces.c',
  'grains.c',
  'pushers.c',
)
