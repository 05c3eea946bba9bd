#include "profile/solved.h"

#include <string.h>

bool solved_has(const Solved *solved, const char *lesson) {
    for (int i = 0; i < solved->count; i++) {
        if (strcmp(solved->lessons[i], lesson) == 0) {
            return true;
        }
    }
    return false;
}

static void include(void *contents, const void *lesson) {
    Solved *solved = contents;
    if (!solved_has(solved, lesson) && solved->count < SOLVED_MOST) {
        snprintf(solved->lessons[solved->count++], SOLVED_NAME_BYTES, "%s", (const char *)lesson);
    }
}

static bool read_lesson(void *contents, const Record *record, Error *error) {
    static const char *const required[] = {"name", NULL};
    if (!text_is(record->name, "solved")) {
        return error_fail(error, "unknown record '%s'; expected solved",
                          text_excerpt(record->name).text);
    }
    char name[SOLVED_NAME_BYTES] = "";
    if (!record_check_keys(record, required, record_no_keys, error) ||
        !record_string(record, "name", name, sizeof name, error)) {
        return false;
    }
    include(contents, name);
    return solved_has(contents, name) ||
           error_fail(error, "too many lessons; expected at most %d", SOLVED_MOST);
}

static void write_lessons(const void *contents, FILE *file) {
    const Solved *solved = contents;
    for (int i = 0; i < solved->count; i++) {
        fputs("solved", file);
        record_write_string(file, "name", solved->lessons[i]);
        fputc('\n', file);
    }
}

Store solved_store(const char *folder) {
    return (Store){folder, "lessons", read_lesson, write_lessons, 1};
}

bool solved_add(Solved *solved, const char *lesson, const char *folder, Error *error) {
    const Store store = solved_store(folder);
    return store_update(&store, solved, include, lesson, error);
}

int solved_merge(Solved *solved, const Solved *other) {
    const int before = solved->count;
    for (int i = 0; i < other->count; i++) {
        include(solved, other->lessons[i]);
    }
    return solved->count - before;
}
