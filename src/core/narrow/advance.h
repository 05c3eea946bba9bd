// The time of impact of convex pieces that may spin, by conservative advancement.
//
// No formula gives this time. Instead, each separating axis proves that the pieces stay apart for a
// while. Skip the longest such while, look again, and repeat until no axis can promise anything.
#pragma once

#include "shape/shape.h"
#include "shape/touch.h"

// The pieces belong to the two movers. The first is a polygon or a wall (see axis_set_fill).
Touch advance_convex(const Convex *piece_a, const Mover *a, const Convex *piece_b, const Mover *b,
                     double seconds);
