// Broad phases from the shared libraries that --plugin names. Nothing else loads code.
//
// Code is never unloaded, so a structure that older code has built can still be used and freed.
#pragma once

#include "base/text.h"
#include "system/memory.h"

#include <time.h>

// Enough to tell that a file has changed. All zero if it is missing.
typedef struct FileStamp {
    struct timespec changed;
    uint64_t inode, size;
} FileStamp;

typedef struct Plugin {
    const char *path;
    size_t index;    // of its method, for methods_at
    FileStamp tried; // when it was last loaded, or failed to be
    FileStamp seen;  // at the last look
} Plugin;

typedef ARRAY(Plugin) Plugins;

// Loads a plugin, and adds its method to the program's. The path must outlast the list.
bool plugins_add(Plugins *plugins, const char *path, Error *error);

// Whether the file has changed, and then stayed as it is since the call before this one.
bool plugin_is_due(Plugin *plugin);

// Puts the file's method in place of the plugin's. On failure the old one stays.
bool plugin_load(Plugin *plugin, Error *error);
