// What moves the dust, apart from impacts: drag, wells, slipstreams, blasts and breaking rocks.
#pragma once

#include "dust/state.h"

// Call it once a tick, after grains_renew.
void forces_apply(Dust *dust, const Game *game);
