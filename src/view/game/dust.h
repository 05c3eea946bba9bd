// Draws a session's dust. It goes beneath every body, and is dimmer than any of them.
#pragma once

#include "view/kit/field.h"

void dust_draw(const Field *field);
