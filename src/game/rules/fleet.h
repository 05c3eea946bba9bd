// The players' ships taken together: who is flying, who must wait for a spare ship, and what
// hunts whom.
#pragma once

#include "game/state/state.h"

// Where the ship is, or else where it will appear.
Vec2 ship_position(const Game *game, const Ship *ship);

// How many ships are in the arena or in hyperspace.
int fleet_flying(const Game *game);

// Ticks until a player who has no ship, and none spare, is given one. 0 for any other player.
int fleet_wait(const Game *game, const Ship *ship);

// Of those in the arena, the nearest to the point. If there is none, the first player's.
const Ship *fleet_nearest(const Game *game, Vec2 point);

// Moves the mover to a random place with room, at least `distance` from every ship.
bool fleet_find_room(Game *game, Mover *mover, double distance);

// Gives every ship a while of free shield.
void fleet_protect(Game *game);
