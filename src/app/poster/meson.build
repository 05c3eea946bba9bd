app_sources += files('poster.c')
