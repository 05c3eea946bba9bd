// The ship's gun.
#pragma once

#include "game/state/state.h"

void gun_update(Game *game, Ship *ship, GameInput input);

double gun_shot_speed(const Game *game);

// A fan of shots from the point, which carry the chain on.
void gun_shrapnel(Game *game, Vec2 point, Vec2 heading, Carom carom);
