// Things that drift: how they arrive, and how they keep their pace.
#pragma once

#include "game/state/state.h"

// Somewhere clear of the ship, and moving. NULL if there is no room.
Entity *rock_spawn(Game *game, Kind kind);

// The same in mid-wave, with a flash to say so.
bool rock_call_in(Game *game, Kind kind);

// Just there, and at rest.
void rock_place(Game *game, Kind kind, Vec2 position);

// Removes all that the wave needs broken, for no points.
void rock_crumble_all(Game *game);

// What is faster than this slows down, unless it is live.
double rock_cruise(const Game *game, Kind kind);

void rock_update(Game *game, Entity *rock);
