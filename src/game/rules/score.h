// The score, and the ships that it earns. A chain scores points × links × streak: the points of all
// that it has broken, how many things that is (up to ten), and the streak as it was at the first of
// them.
#pragma once

#include "game/state/state.h"

// How many of a chain's links count.
static inline int score_links(int links) {
    return links < MOST_LINKS ? links : MOST_LINKS;
}

void score_award(Game *game, int points);

// Earned at this point, and a link of this chain if it is live.
void score_points(Game *game, int points, Vec2 point, Carom carom);

// The same, for what the victim is worth.
void score_break(Game *game, const Entity *victim, Vec2 point, Carom carom);
