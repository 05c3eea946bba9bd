// How a second player joins and leaves, and how each of two is told what they fly with.
#pragma once

#include "app/lab/workspace.h"

// The title's row. It has no height on a touch screen, until somebody joins with a key or a pad.
double joining_row_height(const App *app);
void joining_draw_row(App *app, Rect row);

// What a game keeps for its players.
typedef struct Joining {
    const Workspace *workspace;
    GameSetup restart;   // lent to the route that starts the game again
    double keys_seconds; // for which each player's keys are still shown
} Joining;

// Seats as many players as the game has.
void joining_update(Joining *joining, App *app, double seconds);

// Until a game has a score, the second player may join or leave, and it starts again.
void joining_add_shortcuts(Joining *joining, App *app);

// In a game for two, cuts a line for each player's keys from the bottom of the room. They are shown
// as it starts, while a seat is open, and with any prompt. Returns whether they are.
bool joining_draw_keys(const Joining *joining, App *app, Rect *room, bool prompting);
