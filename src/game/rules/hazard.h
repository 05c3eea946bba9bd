// Mines hunt the nearest ship, and gravity wells pull everything in.
#pragma once

#include "game/state/state.h"

void hazard_update_mine(Game *game, Entity *mine);
void hazard_update_well(Game *game, Entity *well);
