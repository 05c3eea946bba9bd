// What the mouse and fingers do on every screen: they work hotspots, and scroll.
#pragma once

#include "app/shell/ui.h"

// The first hotspot of the last picture that is in sight at this point, or NULL.
const Hotspot *pointing_hotspot_at(const Ui *ui, Vec2 point);

// Returns whether it used the input. A finger that lands on neither a hotspot nor something that
// scrolls is left to the screen, from its touch to its end.
bool pointing_input(Ui *ui, const Input *input);
