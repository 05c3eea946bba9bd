public_includes = include_directories('.')
public_headers = files('carom/carom.h', 'carom/debug.h')

# Marks the functions that the library exports. On Windows, every name left after sealing is.
export_api = on_windows ? [] : ['-DCAROM_API=__attribute__((visibility("default")))']
export_script = files('exports.py')
