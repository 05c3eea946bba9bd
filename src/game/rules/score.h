// The score, and the ships that it earns. A chain scores points × links × streak: the points of all
// that it has broken, how many things that is (up to ten), and the streak as it was at the first of
// them.
//
// When one player's gold breaks something after the other has struck it too, the chain becomes a
// team chain: their streaks are added together, and each of them is paid the whole product.
#pragma once

#include "game/state/state.h"

// How many of a chain's links count.
static inline int score_links(int links) {
    return links < MOST_LINKS ? links : MOST_LINKS;
}

// Shares the points equally among the players.
void score_award(Game *game, Players players, int points);

// Earned by these players at this point. If the carom is live it is a link, and its chain says who
// is paid.
void score_points(Game *game, Players players, int points, Vec2 point, Carom carom);

// The same, for what the victim is worth.
void score_break(Game *game, Players players, const Entity *victim, Vec2 point, Carom carom);
