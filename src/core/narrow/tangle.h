// The pieces of concave shapes that start overlapped can push opposite ways, and would lock them
// together. Such shapes get one normal: their pieces' if those agree, else the line of centres.
#pragma once

#include "core/narrow/surface.h"

typedef struct Tangle {
    double deepest; // overlap of any two pieces; 0 if none is past TOUCH_TANGLE
    Vec2 normal, point;
    int steps; // the work that it took
} Tangle;

static inline bool tangle_is_possible(Shape a, Shape b) {
    return shape_has_pieces(a) || shape_has_pieces(b);
}

// A convex body in scenery needs no single normal: it hits the real surfaces that it meets, just as
// it would if each piece were a body.
static inline bool tangle_applies(Shape a, Shape b, const Joins *joins) {
    return (shape_has_pieces(a) && !joins_is_scenery(joins, 0)) ||
           (shape_has_pieces(b) && !joins_is_scenery(joins, 1));
}

// The first is a compound.
Tangle tangle_of(const Mover *a, const Mover *b, const Joins *joins);
