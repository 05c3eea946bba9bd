// Things that drift: how they arrive, and how they keep their pace.
#pragma once

#include "game/state/state.h"

// Somewhere clear of the ship, and moving. NULL if there is no room.
Entity *rock_spawn(Game *game, Kind kind);

// The same in mid-sector, with a flash to say so.
bool rock_call_in(Game *game, Kind kind);

// Adds one at exactly this place, at rest.
void rock_place(Game *game, Kind kind, Vec2 position);

// The speed that drag slows a body to, unless it is live.
double rock_cruise(const Game *game, Kind kind);

void rock_update(Game *game, Entity *rock);
