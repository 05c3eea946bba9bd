// Lightning marks a ring near each ship in turn, and then strikes it. It wrecks a bare ship there,
// but a shield catches it, and throws the rocks around outwards, live.
#pragma once

#include "game/modes/storm/storm.h"
#include "system/world_arena.h"

enum { LIGHTNING_REACH = 80, LIGHTNING_WARNING = SECONDS(2), LIGHTNING_GLOW = MILLISECONDS(300) };

// `gap` is the ticks from one strike to the next warning; 0 for no more.
void lightning_update(Game *game, int gap);

// Whether the ship is in the ring, with the strike no more than so many ticks away.
bool lightning_threatens_ship(const Game *game, const Ship *ship, int ticks);
