// A shortcut for manifold.c, which covers the usual hit of two convex polygons: one corner, well
// inside one edge.
#pragma once

#include "core/geometry/shape.h"

// True only if their manifold has at most one contact. `steps` is then the work that finding it
// would take. False proves nothing.
bool manifold_is_surely_single(const Mover *a, const Mover *b, int *steps);
