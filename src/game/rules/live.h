// What a live body does: how it flies, banks, breaks things and cools, with the upgrades to each.
#pragma once

#include "game/state/state.h"

// Before each tick, for an entity that is live.
void live_update(Game *game, Entity *entity);

void live_bank(Game *game, Entity *entity);

// It has hit something that can be broken, and was given `kick` by that: momentum, as a vector.
void live_break(Game *game, Entity *entity, Entity *victim, Vec2 point, Vec2 kick);
