// The last rock of a sector breaks in slow motion. To begin that before the blow, a copy of the
// game is run a little way ahead.
#pragma once

#include "app/lab/workspace.h"

// Ready to use when zeroed.
typedef struct Finale {
    Game ahead;
} Finale;

// Call it after each frame of play.
void finale_watch(Finale *finale, Workspace *workspace);

void finale_free(Finale *finale);
