// A player's ship: flying, the shield, hyperspace, death and return.
#pragma once

#include "game/rules/fleet.h"

void ship_update(Game *game, Ship *ship, GameInput input);

// Puts the ship there, at rest and shielded for a while. Its meter is left as it is.
void ship_launch(Game *game, Ship *ship, Vec2 position);

// Launches a ship for each player, side by side about the sector's spawn point, while there are
// any.
void ship_launch_all(Game *game);

// Two ships have met, and bounce apart. `normal` points from the first to the second.
void ship_bounce(Game *game, Ship *first, Ship *second, Vec2 normal);

// Kills the ship, unless it is shielded or absent. The death's player, tick and time are filled in.
void ship_kill(Game *game, Ship *ship, Death death);

// If the shield is down it comes up by itself, at a price. If the meter cannot pay that, the ship
// is killed.
void ship_take_blow(Game *game, Ship *ship, Death death);

// Adds to the shield's meter, or takes from it.
void ship_charge(Ship *ship, double share);
