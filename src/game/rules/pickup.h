// Pickups: dropping them, and what each does.
#pragma once

#include "game/state/state.h"

void pickup_drop(Game *game, Power power, Vec2 point);
void pickup_collect(Game *game, Ship *ship, Entity *pickup);
