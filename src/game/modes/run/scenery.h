// What a sector's scenery does to gold. Kinematic scenery needs no rule: the core moves it.
#pragma once

#include "game/state/state.h"

// Before each tick: lets gold, and nothing else, feel the sector's gravity.
void scenery_update(Game *game);

// After the usual rules of an impact: a bumper throws gold back, and keeps it live.
void scenery_kick(Game *game, const carom_Impact *impact);

// Of a body that has no entity.
static inline bool scenery_is_bumper(const Game *game, Shape shape) {
    return game->sector.kick > 0 && !shape.compound;
}
