// The end of a sector. Nobody has to hunt for the last few rocks: a ring spreads from the blow that
// leaves so few, and breaks them.
#pragma once

#include "game/state/state.h"

// Whether the boss has burst, or in another sector, only a few rocks are left.
bool sweep_is_due(const Game *game);

// Of the ring round Sector.last_break; 0 until the sector is clear.
static inline double sweep_radius(const Game *game) {
    return SWEEP_SPEED * GAME_TICK * game->sector.clear_ticks;
}

// Breaks all that the ring has reached, for its plain worth and with no blast.
void sweep_update(Game *game);
