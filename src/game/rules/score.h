// Points, and the lives that they earn.
#pragma once

#include "game/state/state.h"

void score_award(Game *game, int points);

// Earned at this point, and multiplied by this chain if it is live.
void score_points(Game *game, int points, Vec2 point, Carom carom);

// The same, for what the victim is worth.
void score_break(Game *game, const Entity *victim, Vec2 point, Carom carom);
