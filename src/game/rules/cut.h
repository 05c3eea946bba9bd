// Cutting an outline along a line.
#pragma once

#include "base/outline.h"
#include "system/memory.h"

typedef ARRAY(Outline) OutlineList;

// Appends the parts of a prepared outline that lie on the side of a line that `normal` points to.
// A concave outline can leave several. Parts that are flat or have too many corners are dropped.
void cut_outline(const Outline *outline, Vec2 on_line, Vec2 normal, OutlineList *parts);
