// Dividing an outline: into convex pieces for collision, or along a line for breaking.
#pragma once

#include "base/array.h"
#include "shape/outline.h"

typedef ARRAY(Outline) OutlineList;

// Appends convex pieces that exactly cover a prepared outline. Fails only when rounding hides
// every way to cut it.
bool split_into_convex(const Outline *outline, OutlineList *pieces);

// Appends the parts of a prepared outline that lie on the side of a line that `normal` points to.
// A concave outline can leave several. Parts that are flat or have too many corners are dropped.
void split_by_line(const Outline *outline, Vec2 on_line, Vec2 normal, OutlineList *parts);
