// The boss is the Eight Ball. It lines up on the ship and plays itself, and only caroms hurt it.
#pragma once

#include "game/state/state.h"

void boss_spawn(Game *game);
void boss_update(Game *game, Entity *boss);

// A live body has hit it, and is spent.
void boss_wound(Game *game, Entity *boss, Entity *striker, Vec2 point);

// From 0 to 1 as it winds up to lunge along its heading; otherwise 0.
double boss_wind_up(const Entity *boss);
