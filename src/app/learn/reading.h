// A lesson that is open, and what can be done to it besides working its figure.
#pragma once

#include "app/shell/screen.h"
#include "lessons/figure/live_page.h"
#include "lessons/lessons.h"

typedef struct Reading {
    size_t index;   // of the lesson
    int page;       // from 0
    LivePage *live; // one of the App's, or `code_live`
    Page code_page;
    LivePage code_live;
    Scroll text, code;
    bool hint_shown;       // the text has been scrolled to it
    Vec2 page_size;        // for which `formula_height` was measured
    double formula_height; // the most so far, so that the figure keeps still
    Address lab;           // lent to the route that leads there
} Reading;

static inline bool reading_is_on_code(const Reading *reading) {
    return reading->page == lessons[reading->index]->page_count;
}

// The argument is 1 for the next page and -1 for the one before. After the last comes the next
// lesson.
void reading_turn(Call call);
void reading_reset(Call call);
void reading_hint(Call call);
void reading_go_to_lab(Call call);
void reading_go_to_list(Call call);

// Pages count from 0.
Reading *reading_create(App *app, size_t lesson, int page);
void reading_go_to_page(Reading *reading, App *app, int page);
void reading_destroy(Reading *reading);

// Notices that the challenge has been met, and remembers it.
void reading_judge(Reading *reading, App *app);
