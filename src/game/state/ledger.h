// Keeps a game's GameStats.
#pragma once

#include "game/state/state.h"

// Adds a link to the chain of a live carom, and returns that chain so far. Otherwise, no chain.
Chain ledger_link(Game *game, Carom carom, int points, Vec2 point);

// Counts a tick, and closes the chains in which nothing is live any more.
void ledger_update(Game *game);

// For the music: from 0 to 1, as the open chains grow.
float ledger_sparkle(const Game *game);
