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

// Opens the route's file or text: as a backup or a table if it was made as one, and otherwise in
// the lab. If the route is to SCREEN_IMPORT, it must be a backup. Tells the user if it cannot.
void shell_open_file(Shell *shell, Route route);

// Closes the top screen, unless it is the root.
void shell_close_top(Shell *shell);

// Goes back to the root that was set aside.
void shell_end_trial(Shell *shell);

// Call it once the first screen is open. Over the title or a scene, it offers the newest draft of
// that scene, or else the newest of all.
void shell_offer_draft(Shell *shell);

bool shell_has_unsaved_work(const Shell *shell);

// In CSS pixels. A change calls off every gesture, and a turn of the window interrupts play.
void shell_resize(Shell *shell, Vec2 window);

// Returns whether a widget used the input.
bool shell_input(Shell *shell, const Input *input);
void shell_update(Shell *shell, double seconds);
void shell_draw(Shell *shell);

// Brings the list of widgets up to date, for a caller that will work them itself,
void shell_refresh(Shell *shell);
// and afterwards does what they asked for.
void shell_grant_requests(Shell *shell);
