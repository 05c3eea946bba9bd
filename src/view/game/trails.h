// Draws an exposure: every path as a streak of light, and all that broke, numbered in order.
#pragma once

#include "session/exposure.h"
#include "view/kit/field.h"

// Of the world: all that matters in it. Anything that crosses a wrapped edge makes it the arena.
Rect trails_span(const Exposure *exposure);

// The field is that of the exposure's still.
void trails_draw(const Field *field, const Exposure *exposure);
