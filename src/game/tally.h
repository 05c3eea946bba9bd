// Keeps a game's Figures.
#pragma once

#include "game/state.h"

// Adds a link to the chain of a live carom, and returns that chain so far. Otherwise, no chain.
Chain tally_link(Game *game, Carom carom, int points, Vec2 point);

// Counts a tick, and closes the chains in which nothing is live any more.
void tally_update(Game *game);
