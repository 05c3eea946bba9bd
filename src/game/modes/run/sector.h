// Sectors: each fills a sector with rocks, and ends when they are broken.
#pragma once

#include "game/state/state.h"

void sector_begin(Game *game, int number);
// As it is just before it is left.
void sector_begin_clear(Game *game, int number);
void sector_update(Game *game);

// Takes a GameInput's choice, if the game is waiting for one.
void sector_answer(Game *game, int choice);

// Keeps rocks coming, so that the sector does not end. A boss's sector still does.
void sector_prolong(Game *game);
