// Points, and the lives that they earn.
#pragma once

#include "game/state.h"

void score_award(Game *game, int points);

// For something that the player has broken at this point, by this chain if it is live.
void score_break(Game *game, const Entity *victim, Vec2 point, Carom carom);
