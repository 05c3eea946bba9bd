// Waves: each fills a sector with rocks, and ends when they are broken.
#pragma once

#include "game/state/state.h"

void wave_begin(Game *game, int number);
void wave_update(Game *game);

// Takes a GameInput's choice, if the game is waiting for one.
void wave_answer(Game *game, int choice);

// Keeps rocks coming, so that the wave does not end. A boss's wave still does.
void wave_prolong(Game *game);
