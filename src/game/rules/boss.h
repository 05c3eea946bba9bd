// The boss is the Eight Ball. It aims at the ship and lunges, and only caroms hurt it.
#pragma once

#include "game/state/state.h"

void boss_spawn(Game *game);
void boss_update(Game *game, Entity *boss);

// Called when a live body hits the boss. That body can do no more harm until it is struck again.
void boss_wound(Game *game, Entity *boss, Entity *striker, Vec2 point);

// From 0 to 1 as it winds up to lunge along its heading; otherwise 0.
double boss_wind_up(const Entity *boss);
