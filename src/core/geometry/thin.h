// Finds shapes that are too thin to collide reliably. The narrow phase lets a compound slide past
// an edge that it would barely clip, so two thin parts can slip through each other.
#pragma once

#include "core/geometry/shape.h"

#define THIN_LIMIT 1e-3 // px: ten times that allowance

// How thick the shape is as a whole, or at a neck or the foot of a spike, if that is under
// THIN_LIMIT; otherwise 0. A sharp corner does not count, and nor does a circle, however small.
double thin_measure(Shape shape);
