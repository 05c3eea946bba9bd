// The chain of a carom: what turns live, for how long, and what each link is worth.
#pragma once

#include "game/state.h"

void chain_make_live(Game *game, Entity *entity);

// The chain after one more link.
Carom chain_next_link(Carom carom);

// The chain as it passes to the pieces of what it has broken.
Carom chain_pass_on(Carom carom, double pace);

// 1 if it is not live.
int chain_multiplier(Carom carom);
