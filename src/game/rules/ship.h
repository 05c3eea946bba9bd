// The player's ship: flying, the shield, hyperspace, death and return.
#pragma once

#include "game/state/state.h"

void ship_update(Game *game, GameInput input);

// Puts a fresh ship there.
void ship_launch(Game *game, Vec2 position);

// Kills the ship, unless it is shielded or absent. The death's tick and time are filled in.
void ship_kill(Game *game, Death death);

// Adds to the shield's meter, or takes from it.
void ship_charge(Game *game, double share);

// Where the ship is, or else where it will appear.
Vec2 ship_position(const Game *game);
