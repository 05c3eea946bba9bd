// Dividing an outline: into convex pieces for collision, or along a line for breaking.
#pragma once

#include "base/array.h"
#include "shape/outline.h"

typedef ARRAY(Outline) OutlineList;

// Appends convex pieces that exactly cover a prepared outline. Fails only when rounding hides
// every way to cut it.
bool split_into_convex(const Outline *outline, OutlineList *pieces);

