// For the tests of files.
#pragma once

#include "support/check.h"
#include "support/os.h"
#include "system/file.h"

static inline bool save(const char *path, const char *contents) {
    return file_write(path, text_of(contents), NULL);
}

static inline void check_contents(const char *path, const char *wanted) {
    char *contents = read_file(path);
    assert_string_equal(contents, wanted);
    free(contents);
}

// The names in a folder, run together.
static inline FilePath listing_of(const char *folder) {
    Bytes names = {0};
    file_list(folder, &names);
    FilePath all = {""};
    for (size_t at = 0; at < names.count; at += strlen(names.items + at) + 1) {
        const char *name = names.items + at;
        all = file_path(all.text, name[strspn(name, ".")] ? name : "");
    }
    array_free(&names);
    return all;
}
