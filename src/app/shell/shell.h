// The stack of open screens: inputs and time go in, and a picture and sounds come out. It calls
// nothing in the platform, so tests can drive every screen with a clock of their own.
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

// Loads the user's files. Then open a root screen.
Shell *shell_create(const Launch *launch, const Screen *const screens[SCREENS]);

// Closes every screen, which saves a score that is still unsaved.
void shell_destroy(Shell *shell);

// On failure, whatever was running is left alone. A root waits for an answer about unsaved work.
bool shell_open(Shell *shell, Route route, Error *error);

// Opens the route's file or text: as a table if it was made as one, and otherwise in the lab. Tells
// the user if it cannot.
void shell_open_file(Shell *shell, Route route);

// Closes the top screen, unless it is the root.
void shell_back(Shell *shell);

// Goes back to the root that was set aside.
void shell_end_trial(Shell *shell);

bool shell_has_unsaved_work(const Shell *shell);

void shell_input(Shell *shell, const Input *input);
void shell_update(Shell *shell, double seconds);
void shell_draw(Shell *shell);

static inline Layer *shell_top(Shell *shell) {
    return &shell->layers[shell->depth - 1];
}
