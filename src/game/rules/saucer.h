// Saucers wander and shoot. The large one fires wildly; the small one leads the nearest ship.
#pragma once

#include "game/state/state.h"

void saucer_spawn(Game *game, Size size);
void saucer_update(Game *game, Entity *saucer);
