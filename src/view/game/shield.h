// The shield's meter, where the player is looking: round the ship.
#pragma once

#include "view/kit/field.h"

// True if the shield would last under a second, or can barely pay for one hit.
bool shield_is_low(const Game *game);

// Without `flashes`, its warning does not blink.
void shield_draw_meter(const Field *field, bool flashes);
