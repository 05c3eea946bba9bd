// The player's ship: flying, the shield, hyperspace, death and return.
#pragma once

#include "game/state/state.h"

void ship_update(Game *game, Ship *ship, GameInput input);

// Puts the ship there, at rest and shielded for a while. Its meter is left as it is.
void ship_launch(Game *game, Ship *ship, Vec2 position);

// Kills the ship, unless it is shielded or absent. The death's tick and time are filled in.
void ship_kill(Game *game, Ship *ship, Death death);

// If the shield is down it comes up by itself, at a price. If the meter cannot pay that, the ship
// is killed.
void ship_take_blow(Game *game, Ship *ship, Death death);

// Adds to the shield's meter, or takes from it.
void ship_charge(Ship *ship, double share);

// Where the ship is, or else where it will appear.
Vec2 ship_position(const Game *game, const Ship *ship);
