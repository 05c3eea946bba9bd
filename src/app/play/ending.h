// A run has been won: fireworks, then its summary, and the choice of playing on without end.
#pragma once

#include "app/play/game_over.h"

typedef struct Ending {
    Workspace *workspace; // of the game
    GameOver *over;       // for those who stop here
    double seconds;       // on the screen
    int fireworks;        // set off so far
    bool flying_on;       // it has been chosen, and the game has yet to take it up
} Ending;

extern const Screen ending_screen;

// Call it after each frame of play. Returns whether the game waits at its ending.
bool ending_watch(Ending *ending, App *app);
