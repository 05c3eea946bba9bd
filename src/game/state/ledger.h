// Keeps a game's GameStats.
#pragma once

#include "game/state/state.h"

// The chain of a live carom, which is opened if need be.
Chain *ledger_chain(Game *game, Carom carom);

// Adds a link that has paid these points.
void ledger_link(Game *game, Chain *chain, int points, Vec2 point);

// Whether it is live from a stroke that has broken nothing yet.
bool ledger_may_miss(const Game *game, Carom carom);

bool ledger_is_live(const Game *game, const Chain *chain);

// Closes the chains in which nothing is live any more.
void ledger_update(Game *game);

// For the music: from 0 to 1, as the open chains grow.
float ledger_sparkle(const Game *game);
