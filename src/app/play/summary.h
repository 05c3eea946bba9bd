// The dialog at the end of a game: its score, its best chain played again, its figures, and what to
// do next.
#pragma once

#include "app/lab/workspace.h"
#include "app/play/highlight.h"

typedef struct Summary {
    const char *title;
    const char *remark; // under the score
    const Workspace *workspace;
    const Highlight *highlight;
    double extra_height;
    const Widget *choices; // its buttons, the most wanted first
    int choice_count;
    void (*draw_extra)(Call call, Rect room); // above the buttons
    void *state;                              // for that
} Summary;

void summary_draw(Ui *ui, const Summary *summary);
