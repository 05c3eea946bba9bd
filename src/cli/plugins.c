#include "cli/plugins.h"

#include "app/lab/commands.h"
#include "platform/library.h"
#include "system/methods.h"
#include "view/lab/view_options.h"

#include <ctype.h>

enum { LONGEST_NAME = 24, LARGEST_FILE = 256 << 20 };

// A changed file is tried once it has stayed the same for one look. If that fails, a slow linker
// may still be writing it, so only a second failure, a while later, is reported.
enum { FIRST_TRY = 2, LAST_TRY = 10 };

static bool is_same(FileStamp a, FileStamp b) {
    return a.changed == b.changed && a.identity == b.identity && a.size == b.size;
}

// Such a name needs no quoting on a command line, or in a link, CSV or JSON.
static bool is_word(const char *name) {
    size_t length = 0;
    while (isalnum((unsigned char)name[length]) || name[length] == '-' || name[length] == '_') {
        length++;
    }
    return isalnum((unsigned char)name[0]) && !name[length] && length <= LONGEST_NAME;
}

// A scene's setup and caption know methods, overlays and the lab's commands by name alone.
static bool check_name(const char *name, size_t index, Error *error) {
    const Text word = text_of(name);
    if (!is_word(name)) {
        return error_fail(error,
                          "its name is '%s'; expected one word of up to %d letters, digits, - or _",
                          text_excerpt(word).text, LONGEST_NAME);
    }
    for (size_t i = 0; i < methods_count(); i++) {
        if (text_is(word, methods_at(i)->name)) {
            return i == index ||
                   error_fail(error, "there is already a broad phase named '%s'", name);
        }
    }
    return (!view_options_read_word(&(ViewOptions){0}, word, NULL) &&
            commands_find(word) == commands_count()) ||
           error_fail(error, "the name '%s' already means something else in the lab", name);
}

// The library says what a method lacks when it is asked to use one.
static bool check_functions(const carom_BroadMethod *method, Error *error) {
    carom_Broad *broad = carom_broad_create(method, NULL, error);
    const bool usable = broad;
    carom_broad_destroy(broad);
    return usable;
}

static bool load(const Plugin *plugin, Error *error) {
    Bytes contents = {0};
    const bool read = file_read(plugin->path, LARGEST_FILE, &contents, error);
    const carom_BroadMethod *method =
        read ? library_load(bytes_text(&contents), "carom_method", error) : NULL;
    array_free(&contents);
    if (method && check_functions(method, error) &&
        check_name(method->name, plugin->index, error)) {
        methods_set(plugin->index, method);
        return true;
    }
    if (read) {
        error_prefix(error, "%s: cannot be used as a plugin: ", plugin->path);
    }
    return false;
}

bool plugins_add(Plugins *plugins, const char *path, Error *error) {
    Plugin plugin = {.path = path, .index = methods_count(), .seen = file_stamp(path)};
    if (plugin.index == METHODS_MOST) {
        return error_fail(error, "%s: too many plugins; expected at most %zu", path,
                          plugins->count);
    }
    if (!load(&plugin, error)) {
        return false;
    }
    array_push(plugins, plugin);
    return true;
}

Reload plugin_reload(Plugin *plugin, Error *error) {
    const FileStamp before = plugin->seen;
    plugin->seen = file_stamp(plugin->path);
    plugin->looks = !is_same(plugin->seen, before) ? 1 : plugin->looks + (plugin->looks > 0);
    if (plugin->looks != FIRST_TRY && plugin->looks != LAST_TRY) {
        return RELOAD_NOTHING;
    }
    const bool loaded = load(plugin, error);
    if (!loaded && plugin->looks == FIRST_TRY) {
        return RELOAD_NOTHING;
    }
    plugin->looks = 0;
    return loaded ? RELOAD_DONE : RELOAD_FAILED;
}
