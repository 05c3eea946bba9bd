// A lesson is a file in src/lessons that defines NAME_lesson, and a line in the list in that
// folder's meson.build. See docs/lessons.md.
#pragma once

#include "lessons/figure/figure.h"
#include "view/lab/overlays.h"

enum { FIGURE_WIDTH = 600, FIGURE_HEIGHT = 400, LESSON_EXCERPTS = 3 };

typedef struct Page {
    const char *title;
    const char *text; // two or three sentences, coloured as figure.h describes
    const char *hint; // makes it the challenge, which is the last of a lesson's own pages
    void (*show)(Figure *figure, void *state);
    Vec2 size; // of the figure; zero for FIGURE_WIDTH by FIGURE_HEIGHT

    // The state begins as a copy of this, and again on Reset. PAGE_START fills in both.
    const void *start;
    size_t start_size;
    void (*release)(void *state); // frees what `show` has allocated; may be NULL
} Page;

#define PAGE_START(object) .start = &(object), .start_size = sizeof(object)

// A function of the program's own, with the comment above it. The build looks for each use of
// SOURCE, with a path from src and a name, and fails if the function is not there.
typedef struct Excerpt {
    const char *file, *function;
} Excerpt;

#define SOURCE(file, function)                                                                     \
    { file, function }

typedef struct Lesson {
    const char *name; // for commands and links
    const char *title;
    const char *summary; // a line for the list
    const Page *pages;
    int page_count; // LESSON_PAGES fills in both

    // For the last page, which shows the code and leads to the lab.
    const char *code_text; // what to notice in the code, and what to try in the lab
    Excerpt code[LESSON_EXCERPTS];
    const char *scene;    // a built-in one, such as "tunnel"
    const char *lab_text; // the caption there, if the scene's own is about something else
    OverlaySet overlays;
    const char *broad, *resolver; // by name; NULL leaves the choice to the scene
} Lesson;

#define LESSON_PAGES(array) .pages = (array), .page_count = (int)COUNT_OF(array)
