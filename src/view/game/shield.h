// The shield's meter, where the player is looking: round the ship.
#pragma once

#include "view/kit/field.h"

// Without `flashes`, its warning does not blink.
void shield_draw_meter(const Field *field, bool flashes);
