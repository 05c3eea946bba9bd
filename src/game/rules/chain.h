// The chain of a carom: what turns live, and for how long.
#pragma once

#include "game/state/state.h"

// If it is live already, these players join those who have struck it.
void chain_make_live(Game *game, Entity *entity, Players players);

// Restarts the time for which the body stays live, unless it has longer left.
void chain_renew(const Game *game, Carom *carom);

// The chain after one more link.
Carom chain_next_link(Carom carom);

// The chain as it passes to the pieces of what it has broken.
Carom chain_pass_on(const Game *game, Carom carom);

// Throws the rocks and steel that are near the point outwards, live, at those further off.
void chain_shockwave(Game *game, const Ship *ship, Vec2 centre);
