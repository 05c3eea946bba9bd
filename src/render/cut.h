// Cuts shapes to a rectangle, so that what runs far out of sight costs nothing and fits in a float.
#pragma once

#include "base/rect.h"

enum { CUT_MOST_CORNERS = 16 }; // a cut triangle has 7 at most, but rounding can add to them

// Returns whether any of it is left.
bool cut_segment(Rect rect, Vec2 *from, Vec2 *to);

// Replaces the first three corners with those of what is left, and returns their number.
size_t cut_triangle(Rect rect, Vec2 corners[CUT_MOST_CORNERS]);
