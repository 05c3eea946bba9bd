// The pieces of concave shapes that start overlapped can push opposite ways, and would lock them
// together. Such shapes get one normal: their pieces' if those agree, else the line of centres.
#pragma once

#include "core/geometry/shape.h"

typedef struct Tangle {
    double deepest; // overlap of any two pieces; 0 if none is past TOUCH_TANGLE
    Vec2 normal, point;
    int steps; // the work that it took
} Tangle;

static inline bool tangle_is_possible(Shape a, Shape b) {
    return (a.compound && a.compound->nodes.count > 1) ||
           (b.compound && b.compound->nodes.count > 1);
}

// The first is a compound.
Tangle tangle_of(const Mover *a, const Mover *b);
