// The shield's meter, where the player is looking: round the ship.
#pragma once

#include "view/kit/field.h"

// It has under a second to run, or can barely pay for a blow.
bool shield_is_low(const Game *game);

// Without `flashes`, its warning does not blink.
void shield_draw_meter(const Field *field, bool flashes);
