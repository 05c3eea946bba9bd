// Broad phases from the shared libraries that --plugin names. Nothing else loads code.
//
// Code is never unloaded, so a structure that older code has built can still be used and freed.
#pragma once

#include "system/file.h"

typedef struct Plugin {
    const char *path;
    size_t index;   // of its method, for methods_at
    FileStamp seen; // at the last look
    int looks;      // since the file changed; 0 once that has been dealt with
} Plugin;

typedef ARRAY(Plugin) Plugins;

// Loads a plugin, and adds its method to the program's. The path must outlast the list.
bool plugins_add(Plugins *plugins, const char *path, Error *error);

// How often to call plugin_reload.
#define PLUGIN_LOOK_SECONDS 0.15

typedef enum Reload { RELOAD_NOTHING, RELOAD_DONE, RELOAD_FAILED } Reload;

// Loads the file again if it has changed. On failure the old method stays.
Reload plugin_reload(Plugin *plugin, Error *error);
