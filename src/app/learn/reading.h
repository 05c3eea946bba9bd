// A lesson that is open, and what can be done to it besides working its figure.
#pragma once

#include "app/figure/live_page.h"
#include "app/lessons/lessons.h"
#include "app/shell/screen.h"

typedef struct Reading {
    size_t index; // of the lesson
    int page;     // from 0
    LivePage live;
    Page code_page;
    bool hinted, solved; // since the page was opened
    Scroll text, code;
    bool hint_shown;       // the text has been scrolled to it
    Vec2 page_size;        // for which `formula_height` was measured
    double formula_height; // the most so far, so that the figure keeps still
    Address lab;           // lent to the route that leads there
} Reading;

static inline bool reading_is_on_code(const Reading *reading) {
    return reading->page == lessons[reading->index]->page_count;
}

// Opens a page afresh. The argument is its number; one past the last leads to the next lesson.
void reading_turn(Call call);
void reading_hint(Call call);
void reading_go_to_lab(Call call);
void reading_go_to_list(Call call);

void reading_open_page(Reading *reading, int page);
void reading_free(Reading *reading);

// Notices that the challenge has been met, and remembers it.
void reading_judge(Reading *reading, App *app);
