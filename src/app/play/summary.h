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
} Summary;

// What it leaves for the caller to fill.
typedef struct SummaryRoom {
    Rect extra, choices;
} SummaryRoom;

SummaryRoom summary_draw(Ui *ui, const Summary *summary);

// A row of buttons, whose rectangles this sets.
void summary_draw_choices(Ui *ui, Rect strip, const Widget *choices, int count);
