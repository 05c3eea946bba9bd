// A stroke is a player's ram, or shot at steel. One that breaks something raises the streak, and
// refills a notch of the shield. One that cools first is a miss, and halves the streak. In a crowd
// any stroke may be lucky, but only aimed ones keep a streak going.
#pragma once

#include "game/state/state.h"

// The shot has hit the steel. `normal` points into the steel.
void stroke_shoot(Game *game, Entity *steel, const Entity *shot, Vec2 normal);
void stroke_ram(Game *game, const Ship *ship, Entity *entity);

// A stroke has broken its first thing, at this point.
void stroke_hit(Game *game, Ship *ship, Vec2 point);

// Before each tick. Finds the strokes that have missed.
void stroke_update(Game *game);
