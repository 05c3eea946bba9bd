#include "lessons/lessons.h"

#include "base/number.h"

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

bool lesson_parse_page(const Lesson *lesson, Text text, double *page, Error *error) {
    return number_parse_whole(text, (Range){1, lesson_pages(lesson)}, page, error) ||
           error_fail(error, "%s has no page '%s'; expected 1 to %d", lesson->name,
                      text_excerpt(text).text, lesson_pages(lesson));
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
