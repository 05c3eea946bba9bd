// A stroke is the player's ram, or shot at steel. One that scores in time adds a step to the
// streak, and any other takes one off. In a crowd every stroke hits something in the end, so only
// the streak rewards good aim.
#pragma once

#include "game/state/state.h"

// The shot has hit the steel. `normal` points into the steel.
void stroke_shoot(Game *game, Entity *steel, const Entity *shot, Vec2 normal);
void stroke_ram(Game *game, Entity *entity);

// Called when a live body breaks something. If its stroke is still in time, the streak goes up.
void stroke_score(Game *game, Carom *carom, Vec2 point);

// Before each tick, for what is live. A stroke that runs out of time is a miss.
void stroke_update(Game *game, Entity *entity);

// A long streak is spent in place of the ship. False if there is none.
bool stroke_save_ship(Game *game, Vec2 point);
