#include "system/saved.h"

#include <strings.h>

#define ENDING ".scene"
#define LARGEST_FILE ((size_t)1 << 30U)

typedef struct Path {
    char text[FILE_MAX_PATH];
} Path;

Phrase saved_file_name(const char *name) {
    Phrase file = {""};
    for (size_t i = 0; name[i] && i < SAVED_LONGEST_NAME; i++) {
        const unsigned char byte = (unsigned char)name[i];
        const bool plain = byte >= ' ' && !strchr("/\\:*?\"<>|%\x7F", byte) && (i || byte != '.');
        file =
            plain ? text_format("%s%c", file.text, byte) : text_format("%s%%%02X", file.text, byte);
    }
    return text_format("%s" ENDING, file.text);
}

// Empty unless saved_file_name gives this file.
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
    return strcmp(saved_file_name(name.text).text, file) == 0 ? name : (Phrase){""};
}

static Path path_of(const char *folder, const char *name) {
    Path path;
    snprintf(path.text, sizeof path.text, "%s%s", folder, saved_file_name(name).text);
    return path;
}

bool saved_exists(const char *folder, const char *name) {
    return folder && strlen(name) <= SAVED_LONGEST_NAME && file_exists(path_of(folder, name).text);
}

bool saved_load(carom_Scene *scene, const char *folder, const char *name, Error *error) {
    const Path path = path_of(folder, name);
    Bytes bytes = {0};
    *scene = (carom_Scene){0};
    const bool loaded = file_read(path.text, LARGEST_FILE, &bytes, error) &&
                        carom_scene_parse(scene, path.text, bytes.items, bytes.count, error);
    array_free(&bytes);
    return loaded;
}

bool saved_write(const carom_Scene *scene, const char *folder, const char *name, Error *error) {
    const Path path = path_of(folder, name);
    SafeFile file;
    if (!safe_file_open(&file, path.text, error)) {
        return false;
    }
    if (!carom_scene_write(scene, file.stream, error)) {
        safe_file_abandon(&file);
        error_prefix(error, "%s: ", path.text);
        return false;
    }
    return safe_file_commit(&file, error);
}

static int order_names(const void *a, const void *b) {
    return strcasecmp(((const Phrase *)a)->text, ((const Phrase *)b)->text);
}

void saved_list(const char *folder, Names *names) {
    Bytes files = {0};
    if (folder) {
        file_list(folder, &files);
    }
    names->count = 0;
    for (size_t at = 0; at < files.count; at += strlen(files.items + at) + 1) {
        const Phrase name = name_of(files.items + at);
        if (name.text[0]) {
            array_push(names, name);
        }
    }
    array_sort(names, order_names);
    array_free(&files);
}
