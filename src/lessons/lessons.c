#include "lessons/lessons.h"

#include <string.h>

size_t lessons_count(void) {
    size_t count = 0;
    while (lessons[count]) {
        count++;
    }
    return count;
}

bool lessons_find(Text name, size_t *index, Error *error) {
    const char **names = (const char **)memory_zeroed(lessons_count() + 1, sizeof *names);
    for (size_t i = 0; lessons[i]; i++) {
        names[i] = lessons[i]->name;
    }
    int choice = 0;
    const bool known = text_choose(name, names, &choice, error);
    free((void *)names);
    *index = (size_t)choice;
    return known;
}

Text lesson_quote(Excerpt excerpt) {
    for (const Quotation *each = quotations; each->text; each++) {
        if (strcmp(each->source.file, excerpt.file) == 0 &&
            strcmp(each->source.function, excerpt.function) == 0) {
            return text_of(each->text);
        }
    }
    return text_of("");
}
