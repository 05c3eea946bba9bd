#include "system/scenes.h"

#include "system/asset.h"
#include "system/scene_text.h"

#include <string.h>

#define BUILTIN_ENDING ".scene"

// What to offer in place of a name that is unknown.
typedef struct Catalogue {
    Phrase (*name_at)(size_t index);
    const char *noun;
} Catalogue;

static const Catalogue scenes = {scene_builtin, "scene"};
static const Catalogue tables = {scene_any_table, "table"};

static Phrase name_at(const char *folder, size_t index) {
    for (const Asset *asset = asset_table; asset->name; asset++) {
        if (text_starts_with(text_of(asset->name), folder) && index-- == 0) {
            const char *name = asset->name + strlen(folder);
            return text_format("%.*s", (int)(strlen(name) - strlen(BUILTIN_ENDING)), name);
        }
    }
    return (Phrase){""};
}

Phrase scene_builtin(size_t index) {
    return name_at("scenes/", index);
}

Phrase scene_builtin_table(size_t index) {
    return name_at("tables/", index);
}

Phrase scene_builtin_match(size_t index) {
    return name_at("matches/", index);
}

Phrase scene_any_table(size_t index) {
    size_t for_one = 0;
    while (for_one <= index && scene_builtin_table(for_one).text[0]) {
        for_one++;
    }
    return index < for_one ? scene_builtin_table(index) : scene_builtin_match(index - for_one);
}

static bool no_such_scene(const Catalogue *catalogue, const char *source, Error *error) {
    Error names = {0};
    for (size_t i = 0; catalogue->name_at(i).text[0]; i++) {
        const Error before = names;
        error_set(&names, "%s%s%s", before.text, i ? ", " : "", catalogue->name_at(i).text);
    }
    return error_fail(error, "%s: no such file or built-in %s; the built-in %ss are %s", source,
                      catalogue->noun, catalogue->noun, names.text);
}

// A table is a scene too, and no scene has a table's name.
static const Asset *builtin_asset(const char *name) {
    static const char *const folders[] = {"scenes", "tables", "matches"};
    const Asset *asset = NULL;
    for (size_t i = 0; i < COUNT_OF(folders) && !asset; i++) {
        asset = asset_find(text_format("%s/%s" BUILTIN_ENDING, folders[i], name).text);
    }
    return asset;
}

bool scene_is_builtin(const char *name) {
    return builtin_asset(name);
}

static bool load_builtin(carom_Scene *scene, const Catalogue *catalogue, const char *name,
                         Error *error) {
    const Asset *asset = builtin_asset(name);
    *scene = (carom_Scene){0};
    return asset ? carom_scene_parse(scene, name, asset->contents.start, asset->contents.length,
                                     error)
                 : no_such_scene(catalogue, name, error);
}

bool scene_load_builtin(carom_Scene *scene, const char *name, Error *error) {
    return load_builtin(scene, &scenes, name, error);
}

// Every built-in scene has its caption before its bodies, so the text up to there is a scene too.
carom_Caption scene_builtin_caption(const char *name) {
    const Asset *asset = builtin_asset(name);
    const char *caption = asset ? strstr(asset->contents.start, "\ncaption ") : NULL;
    carom_Scene scene = {0};
    if (caption) {
        const size_t length =
            (size_t)(caption - asset->contents.start) + 1 + strcspn(caption + 1, "\n");
        carom_scene_parse(&scene, asset->name, asset->contents.start, length, NULL);
    }
    carom_world_destroy(scene.world);
    return scene.caption;
}

static bool find_and_read(carom_Scene *scene, const Catalogue *catalogue, const char *source,
                          Error *error) {
    const bool piped = strcmp(source, "-") == 0;
    const FileKind kind = piped ? FILE_OTHER : file_kind(source);
    // A file wins over a built-in scene of the same name, but a folder does not.
    if (kind == FILE_MISSING || (kind == FILE_FOLDER && builtin_asset(source))) {
        return load_builtin(scene, catalogue, source, error);
    }
    *scene = (carom_Scene){0};
    const char *name = piped ? "<stdin>" : source;
    Bytes bytes = {0};
    const bool read = piped ? file_read_stream(stdin, name, SCENE_LARGEST_FILE, &bytes, error)
                            : file_read(source, SCENE_LARGEST_FILE, &bytes, error);
    const bool loaded = read && scene_text_parse(scene, name, bytes_text(&bytes), error);
    array_free(&bytes);
    return loaded;
}

static bool load(carom_Scene *scene, const Catalogue *catalogue, const char *source, Error *error) {
    const bool loaded = find_and_read(scene, catalogue, source, error);
    if (loaded && scene->warning[0]) {
        fprintf(stderr, "%s\n", scene->warning);
    }
    return loaded;
}

bool scene_load(carom_Scene *scene, const char *source, Error *error) {
    return load(scene, &scenes, source, error);
}

bool scene_load_table(carom_Scene *scene, const char *source, Error *error) {
    return load(scene, &tables, source, error);
}
