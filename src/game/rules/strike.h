// What each impact means: who breaks, who dies, and who turns live.
#pragma once

#include "game/state/state.h"

// Applies the rules for an impact that has just happened.
void strike_resolve(Game *game, const carom_Impact *impact);
