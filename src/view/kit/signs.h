// The sign of each way to play, and of each upgrade.
#pragma once

#include "game/state/state.h"
#include "view/kit/sign.h"

extern const Sign signs_run, signs_tables, signs_storm;
extern const Sign signs_of_upgrades[UPGRADES];
