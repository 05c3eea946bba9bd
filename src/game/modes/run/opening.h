// The first sector opens with a shot that is set up: fire, and there is a carom.
#pragma once

#include "game/state/state.h"

// Racks steel and rocks ahead of the ship, where they wait.
void opening_rack(Game *game, int rocks, int steel);
