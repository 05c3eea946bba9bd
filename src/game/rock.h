// Things that drift: how they arrive, and how they keep their pace.
#pragma once

#include "game/state.h"

void rock_spawn(Game *game, Kind kind);
void rock_update(Game *game, Entity *rock);
