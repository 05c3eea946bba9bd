// The copies of a game's bodies that push the dust about.
#pragma once

#include "dust/state.h"

// Makes them the same as the game's bodies are now, wherever they had got to.
void pushers_follow(Dust *dust, const Game *game);

// Whether a circle would overlap one of them, or a wall.
bool pushers_cover(const Dust *dust, Vec2 centre, double radius);
