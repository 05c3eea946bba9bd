# Another project that builds Carom as its subproject. check.sh puts the sources in place.
project('consumer', 'c')

executable(
  'broad_phase',
  'broad_phase.c',
  dependencies: dependency('carom', fallback: ['carom', 'carom_dep']),
)
