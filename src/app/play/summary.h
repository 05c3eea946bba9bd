// The card at the end of a game: its score, its best chain played again, its figures, and what to
// do next.
#pragma once

#include "app/lab/workspace.h"
#include "app/play/highlight.h"

enum { SUMMARY_MOST_CHOICES = 3 };

typedef struct SummaryChoice {
    const char *label;
    const char *key, *pad; // the names of its buttons
    Action act;
} SummaryChoice;

typedef struct Summary {
    const char *title;
    const char *remark; // under the score
    const Workspace *workspace;
    const Highlight *highlight;
    double extra_height;                         // for the caller to fill
    SummaryChoice choices[SUMMARY_MOST_CHOICES]; // as many as have a label
    void *state;                                 // for their actions
} Summary;

// Returns the extra room, which on a small page is less than was asked for.
Rect summary_draw(App *app, const Summary *summary);
