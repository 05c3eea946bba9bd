// The screens that are open, and their coming and going.
#pragma once

#include "app/shell/screen.h"

enum { SHELL_DEEPEST = 8 };

typedef enum DepartureKind {
    DEPARTURE_NONE,
    DEPARTURE_OPEN,
    DEPARTURE_END_TRIAL,
    DEPARTURE_START_OVER,
    DEPARTURE_QUIT
} DepartureKind;

// Every way to lose the root screen's work is one of these. It waits while the user is asked.
typedef struct Departure {
    DepartureKind kind;
    Layer next; // the root to go to, which is open already
    Action start_over;
    Work work; // that the question is about
} Departure;

typedef struct Shell {
    Ui ui;
    const Screen *const *screens; // by ScreenId
    Layer layers[SHELL_DEEPEST];  // the first is a root, and the last takes the input
    int depth;
    Layer aside; // the root whose work is on trial; all zero if there is none
    Departure departure;
} Shell;

// Leaves it all zero, and does nothing to one that is.
void layer_close(Layer *layer, Ui *ui);
void layer_let_go(Layer *layer);

// A root first closes all that is open, without asking.
void stack_push(Shell *shell, Layer layer);
void stack_close_down_to(Shell *shell, int depth);

// Whatever was held belongs to the screen that it was pressed on.
void stack_change_top(Shell *shell, const Screen *passing);

static inline Layer *shell_top(Shell *shell) {
    return &shell->layers[shell->depth - 1];
}
