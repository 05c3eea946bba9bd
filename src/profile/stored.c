#include "profile/stored.h"

#include "base/record.h"
#include "game/tables.h"
#include "system/scene_text.h"
#include "system/scenes.h"

#include <ctype.h>
#include <strings.h>

#define ENDING ".scene"

// No table is larger, so the list need not read further.
enum { LARGEST_TABLE = 8 << 20 };
enum { LONGEST_COUNTER = 4 }; // digits

// Names

Phrase stored_file_name(const char *name) {
    Phrase file = {""};
    for (size_t i = 0; name[i] && i < STORED_LONGEST_NAME; i++) {
        const unsigned char byte = (unsigned char)name[i];
        const bool plain = byte >= ' ' && !strchr("/\\:*?\"<>|%\x7F", byte) && (i || byte != '.');
        file =
            plain ? text_format("%s%c", file.text, byte) : text_format("%s%%%02X", file.text, byte);
    }
    if (file_name_is_reserved(file.text)) {
        file = text_format("%%%02X%s", (unsigned char)file.text[0], file.text + 1);
    }
    return text_format("%s" ENDING, file.text);
}

// Empty unless stored_file_name gives this file.
static Phrase name_of(const char *file) {
    Phrase name = {""};
    const size_t length = strlen(file);
    for (size_t i = 0; i + strlen(ENDING) < length; i++) {
        int byte = (unsigned char)file[i];
        if (byte == '%') {
            byte = (int)strtol((const char[]){file[i + 1], file[i + 2], '\0'}, NULL, 16);
            i += 2;
        }
        name = text_format("%s%c", name.text, byte);
    }
    return strcmp(stored_file_name(name.text).text, file) == 0 ? name : (Phrase){""};
}

FilePath stored_path(const char *folder, const char *name) {
    return file_path(folder, stored_file_name(name).text);
}

bool stored_exists(const char *folder, const char *name) {
    return folder && strlen(name) <= STORED_LONGEST_NAME &&
           file_exists(stored_path(folder, name).text);
}

bool stored_check_name(const char *typed, Phrase *name, Error *error) {
    typed += strspn(typed, " ");
    size_t length = strlen(typed);
    while (length && typed[length - 1] == ' ') {
        length--;
    }
    if (length > STORED_LONGEST_NAME) {
        return error_fail(error, "That name is too long.");
    }
    *name = text_format("%.*s", (int)length, typed);
    if (scene_is_builtin(name->text)) {
        return error_fail(error, "\"%s\" is built in. Choose another name.", name->text);
    }
    return length || error_fail(error, "Type a name first.");
}

static Phrase with_ending(Phrase stem, const char *ending) {
    while (strlen(stem.text) + strlen(ending) > STORED_LONGEST_NAME) {
        text_delete_last(stem.text);
    }
    return text_format("%s%s", stem.text, ending);
}

Phrase stored_unused_name(const char *folder, const char *name) {
    Phrase stem = with_ending(text_format("%s", name), "");
    Phrase unused = stem;
    const size_t length = strlen(stem.text);
    size_t counter = length;
    while (counter > 0 && isdigit((unsigned char)stem.text[counter - 1])) {
        counter--;
    }
    const bool counted = counter < length && length - counter <= LONGEST_COUNTER;
    long number = counted ? strtol(stem.text + counter, NULL, 10) : 1;
    stem.text[counted ? counter : length] = '\0';
    while (stored_exists(folder, unused.text) || scene_is_builtin(unused.text)) {
        unused = with_ending(stem, text_format("%s%ld", counted ? "" : " ", ++number).text);
    }
    return unused;
}

// Reading and writing

int stored_lock(const char *folder) {
    return folder ? file_lock(file_path(folder, "scenes.lock").text) : -1;
}

bool stored_read(const char *folder, const char *name, Bytes *contents, Error *error) {
    return stored_exists(folder, name)
               ? file_read(stored_path(folder, name).text, SCENE_LARGEST_FILE, contents, error)
               : error_fail(error, "You have no scene called \"%s\".", name);
}

bool stored_write(const carom_Scene *scene, const char *folder, const char *name, Error *error) {
    const FilePath path = stored_path(folder, name);
    SafeFile file;
    if (!safe_file_open(&file, path.text, error)) {
        return false;
    }
    if (!scene_text_write(scene, file.stream, error)) {
        safe_file_abandon(&file);
        error_prefix(error, "%s: ", path.text);
        return false;
    }
    return safe_file_commit(&file, error);
}

// The list

// Looks at the text alone, since one short line can make a million bodies.
static bool gives_a_role(Text text) {
    RecordReader reader;
    Record record;
    for (const bool open = record_reader_open(&reader, text, NULL); open && reader.rest.length;) {
        const Text *role =
            record_read(&reader, &record, NULL) ? record_find(&record, "role") : NULL;
        if (role && !text_is(*role, "none")) {
            return true;
        }
    }
    return false;
}

static bool is_playable(Text text) {
    carom_Scene scene;
    Game game = {0};
    const bool playable =
        scene_text_parse(&scene, "table", text, NULL) && table_start(&game, &scene, NULL);
    game_free(&game);
    carom_world_destroy(scene.world);
    return playable;
}

static StoredScene describe(const char *folder, Phrase name) {
    StoredScene scene = {.name = name};
    Bytes bytes = {0};
    scene.is_table = file_read(stored_path(folder, name.text).text, LARGEST_TABLE, &bytes, NULL) &&
                     gives_a_role(bytes_text(&bytes));
    scene.playable = scene.is_table && is_playable(bytes_text(&bytes));
    array_free(&bytes);
    return scene;
}

static int order_names(const void *a, const void *b) {
    const char *one = ((const StoredScene *)a)->name.text;
    const char *other = ((const StoredScene *)b)->name.text;
    const int order = strcasecmp(one, other);
    return order ? order : strcmp(one, other);
}

void stored_list(const char *folder, StoredScenes *list) {
    Bytes files = {0};
    if (folder) {
        file_list(folder, &files);
    }
    list->count = 0;
    for (size_t at = 0; at < files.count; at += strlen(files.items + at) + 1) {
        const Phrase name = name_of(files.items + at);
        if (name.text[0]) {
            array_push(list, describe(folder, name));
        }
    }
    array_sort(list, order_names);
    array_free(&files);
}

// Changes

static bool rename_locked(const char *folder, const char *name, const char *new_name,
                          Error *error) {
    if (!stored_exists(folder, name)) {
        return error_fail(error, "You have no scene called \"%s\".", name);
    }
    const FilePath from = stored_path(folder, name);
    const FilePath to = stored_path(folder, new_name);
    // On some disks, names that differ only in letter case are one file.
    const bool itself = strcasecmp(name, new_name) == 0 && file_is_same(from.text, to.text);
    if (file_exists(to.text) && !itself) {
        return error_fail(error, "You already have a scene called \"%s\".", new_name);
    }
    return file_rename(from.text, to.text, error);
}

bool stored_rename(const char *folder, const char *name, const char *typed, Error *error) {
    Phrase new_name;
    const int lock = stored_lock(folder);
    const bool renamed = stored_check_name(typed, &new_name, error) &&
                         rename_locked(folder, name, new_name.text, error);
    file_unlock(lock);
    return renamed;
}

static bool add(const char *folder, const char *wanted, const Bytes *contents, Phrase *name,
                Error *error) {
    const int lock = stored_lock(folder);
    *name = stored_unused_name(folder, wanted);
    const bool added =
        file_write(stored_path(folder, name->text).text, bytes_text(contents), error);
    file_unlock(lock);
    return added;
}

bool stored_duplicate(const char *folder, const char *name, Phrase *copy, Error *error) {
    Bytes contents = {0};
    const bool copied =
        stored_read(folder, name, &contents, error) && add(folder, name, &contents, copy, error);
    array_free(&contents);
    return copied;
}

bool stored_delete(const char *folder, const char *name, DeletedScene *deleted, Error *error) {
    DeletedScene taken = {.name = text_format("%s", name)};
    const int lock = stored_lock(folder);
    const bool removed = stored_read(folder, name, &taken.contents, error) &&
                         file_remove(stored_path(folder, name).text, error);
    file_unlock(lock);
    if (!removed) {
        array_free(&taken.contents);
        return false;
    }
    array_free(&deleted->contents);
    *deleted = taken;
    return true;
}

bool stored_undelete(const char *folder, DeletedScene *deleted, Phrase *name, Error *error) {
    if (!deleted->name.text[0]) {
        return error_fail(error, "There is nothing to undo.");
    }
    if (!add(folder, deleted->name.text, &deleted->contents, name, error)) {
        return false;
    }
    array_free(&deleted->contents);
    deleted->name = (Phrase){""};
    return true;
}
