// How a rock comes apart.
#pragma once

#include "game/state/state.h"

// Replaces the rock with the pieces on either side of a line.
void split_rock(Game *game, Entity *rock, Vec2 on_line, Vec2 direction, Carom pieces_carom);
