// Finds a scene's text: in a file, on standard input, or among the assets.

#include "base/asset.h"
#include "base/file.h"
#include "scene/scene.h"

#include <errno.h>
#include <sys/stat.h>

#define BUILTIN_FOLDER "scenes/"
#define BUILTIN_ENDING ".scene"

enum { MAX_FILE_BYTES = 1024 * 1024 * 1024 };

Phrase scene_builtin(size_t index) {
    for (const Asset *asset = asset_table; asset->name; asset++) {
        if (text_starts_with(text_of(asset->name), BUILTIN_FOLDER) && index-- == 0) {
            const char *name = asset->name + strlen(BUILTIN_FOLDER);
            return text_format("%.*s", (int)(strlen(name) - strlen(BUILTIN_ENDING)), name);
        }
    }
    return (Phrase){""};
}

static bool no_such_scene(const char *source, Error *error) {
    Phrase names = scene_builtin(0);
    for (size_t i = 1; scene_builtin(i).text[0]; i++) {
        names = text_format("%s, %s", names.text, scene_builtin(i).text);
    }
    return error_fail(error, "%s: no such file or built-in scene; the built-in scenes are %s",
                      source, names.text);
}

static const Asset *builtin_asset(const char *name) {
    return asset_find(text_format(BUILTIN_FOLDER "%s" BUILTIN_ENDING, name).text);
}

bool scene_load_builtin(Scene *scene, const char *name, Error *error) {
    const Asset *asset = builtin_asset(name);
    return asset ? scene_parse(scene, name, asset->contents, error) : no_such_scene(name, error);
}

// Every built-in scene has its caption before its bodies, so the text up to there is a scene too.
Caption scene_builtin_caption(size_t index) {
    const Asset *asset = builtin_asset(scene_builtin(index).text);
    const char *caption = asset ? strstr(asset->contents.start, "\ncaption ") : NULL;
    Scene scene = {0};
    Error error;
    if (caption) {
        const size_t length =
            (size_t)(caption - asset->contents.start) + 1 + strcspn(caption + 1, "\n");
        scene_parse(&scene, asset->name, (Text){asset->contents.start, length}, &error);
    }
    world_free(&scene.world);
    return scene.caption;
}

bool scene_load(Scene *scene, const char *source, Error *error) {
    const bool piped = strcmp(source, "-") == 0;
    // A file wins over a built-in scene of the same name, but a folder does not.
    struct stat status;
    const bool absent = stat(source, &status) != 0
                            ? errno == ENOENT
                            : S_ISDIR(status.st_mode) && builtin_asset(source);
    if (!piped && absent) {
        return scene_load_builtin(scene, source, error);
    }
    const char *name = piped ? "<stdin>" : source;
    Bytes bytes = {0};
    const bool loaded = (piped ? file_read_stream(stdin, name, MAX_FILE_BYTES, &bytes, error)
                               : file_read(source, MAX_FILE_BYTES, &bytes, error)) &&
                        scene_parse(scene, name, (Text){bytes.items, bytes.count}, error);
    array_free(&bytes);
    return loaded;
}
