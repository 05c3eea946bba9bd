// The screens that are open, and their coming and going.
#pragma once

#include "app/shell/input_guard.h"
#include "app/shell/redraw.h"
#include "app/shell/screen.h"

enum { SHELL_DEEPEST = 8 };

// Every way to lose the root screen's work.
typedef enum Leaving {
    LEAVE_NONE,
    LEAVE_TO_OPEN,
    LEAVE_TO_END_TRIAL,
    LEAVE_TO_START_OVER,
    LEAVE_TO_QUIT
} Leaving;

// One of those, waiting while the user is asked.
typedef struct UnsavedPrompt {
    Leaving kind;
    Layer next; // the root to go to, which is open already
    Action start_over;
    Route question;
} UnsavedPrompt;

typedef struct Shell {
    Ui ui;
    App app;
    const Screen *const *screens; // by ScreenId
    Layer layers[SHELL_DEEPEST];  // the first is a root, and the last takes the input
    int depth;
    Layer aside; // the root whose work is on trial; all zero if there is none
    UnsavedPrompt prompt;
    bool terminated; // it quits without asking; closing the screens keeps drafts and the score
    InputGuard guard;
    bool widgets_stale; // something may have changed since they were declared

    Redraw redraw;
    int last_screenshot; // the number in its name
} Shell;

// Makes the state of the route's screen, which is not on the stack yet. It takes over any
// document in the route.
bool layer_open(Shell *shell, const Route *route, Layer *layer, Error *error);
// Leaves it all zero, and does nothing to one that is.
void layer_close(Shell *shell, Layer *layer);

// A root first closes all that is open, without asking.
void stack_push(Shell *shell, Layer layer);
void stack_close_down_to(Shell *shell, int depth);
// Closes all but the root, and takes that off the stack as it is.
Layer stack_take_root(Shell *shell);

static inline Layer *shell_top(Shell *shell) {
    return &shell->layers[shell->depth - 1];
}
