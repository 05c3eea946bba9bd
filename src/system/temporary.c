#include "system/temporary.h"

#include "system/file.h"

enum { LONGEST_STEM = 100 };

const char *temporary_stem(const char *path) {
    const char *name = path_name(path);
    return strlen(name) <= LONGEST_STEM ? name : "carom";
}

Phrase temporary_name(const char *stem, long process, long number) {
    return text_format("%s.%ld-%ld.tmp", stem, process, number);
}

static bool is_left_over(const char *name, const char *stem) {
    const size_t length = strlen(name);
    if (length < strlen(".tmp") || strcmp(name + length - strlen(".tmp"), ".tmp") != 0) {
        return false;
    }
    size_t at = length - strlen(".tmp");
    while (at > 0 && name[at - 1] != '.') {
        at--;
    }
    char *end = NULL;
    const long process = strtol(name + at, &end, 10);
    const long number = *end == '-' ? strtol(end + 1, NULL, 10) : 0;
    const Phrase own = text_format("%.*s", (int)at - 1, name);
    return at > 1 && process > 0 && process <= INT32_MAX &&
           strcmp(temporary_name(stem ? stem : own.text, process, number).text, name) == 0 &&
           temporary_owner_has_ended(process);
}

void temporary_sweep(const char *folder, const char *stem) {
    Bytes names = {0};
    file_list(folder, &names);
    for (size_t at = 0; at < names.count; at += strlen(names.items + at) + 1) {
        if (is_left_over(names.items + at, stem)) {
            file_remove(file_path(folder, names.items + at).text, NULL);
        }
    }
    array_free(&names);
}

void safe_file_sweep(const char *folder) {
    temporary_sweep(folder, NULL);
}
