// The lessons, and the code that they quote. assets/lessons.py makes both tables.
#pragma once

#include "lessons/figure/lesson.h"

// In order, and ended by NULL.
extern const Lesson *const lessons[];

typedef struct Quotation {
    Excerpt source;
    const char *text;
} Quotation;

// Ended by one with no text.
extern const Quotation quotations[];

size_t lessons_count(void);

// The error lists the names.
bool lessons_find(Text name, size_t *index, Error *error);

// With the one that shows its code.
static inline int lesson_pages(const Lesson *lesson) {
    return lesson->page_count + 1;
}

// Reads a page's number, from 1. The error gives the range.
bool lesson_parse_page(const Lesson *lesson, Text text, double *page, Error *error);

Text lesson_quote(Excerpt excerpt);
