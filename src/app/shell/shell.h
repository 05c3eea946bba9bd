// The program without its platform: inputs and time go in, and a picture and sounds come out. It
// calls nothing in the platform, so tests can drive every screen with a clock of their own.
#pragma once

#include "app/shell/stack.h"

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
