// Storm: three minutes in a sea of pebbles, in weather that worsens. Ships never run out, but each
// wreck costs a share of the score.
#pragma once

#include "game/state/mode.h"

extern const Mode storm_mode;
