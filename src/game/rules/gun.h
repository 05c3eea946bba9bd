// The ship's gun, and what pickups turn it into.
#pragma once

#include "game/state/state.h"

void gun_update(Game *game, GameInput input);

double gun_shot_speed(const Game *game);

// Lets a rail shot carry on from the point where it has just broken something.
void gun_pierce(Game *game, const Entity *shot, Vec2 point);

// A fan of shots from the point, which carry the chain on.
void gun_shrapnel(Game *game, Vec2 point, Vec2 heading, Carom carom);
