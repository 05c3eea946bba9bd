// The chain of a carom: what turns live, for how long, and what each link is worth.
#pragma once

#include "game/state/state.h"

// The value of Carom.streak for a chain that was not aimed: its stroke ran out of time, or came
// from a spray of shots. Its multiplier never climbs.
enum { FLUKE = -1 };

void chain_make_live(Game *game, Entity *entity);

// Restarts the time for which the body stays live, unless it has longer left.
void chain_renew(const Game *game, Carom *carom);

// The chain after one more link.
Carom chain_next_link(Carom carom);

// The chain as it passes to the pieces of what it has broken.
Carom chain_pass_on(const Game *game, Carom carom);

// 1 if it is not live.
int chain_multiplier(const Game *game, Carom carom);

// Throws the rocks and steel that are near the point outwards, live, at those further off.
void chain_shockwave(Game *game, Vec2 centre);
