// Makes a table's world and entities from a scene's bodies.
#pragma once

#include "game/modes/table/table_state.h"

// On failure the game may hold a world, so free it.
bool table_lay_out(Game *game, const carom_World *scene, Error *error);
