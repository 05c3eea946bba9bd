// Descends the bounding volume hierarchies (BVHs) of two shapes together, to find the few pairs of
// pieces worth testing.
//
// Gottschalk, Lin and Manocha do the same with boxes in "OBBTree", 1996:
// https://doi.org/10.1145/237170.237244
#pragma once

#include "core/narrow/tracer.h"

typedef struct BvhWalk BvhWalk;

struct BvhWalk {
    const Mover *a, *b;
    // Pieces are visited if they might come within `margin` of each other within `seconds`.
    // The visitor may shrink either, to skip pieces that cannot beat what it has found. A
    // negative margin ends the walk.
    double seconds;
    double margin;
    void (*visit)(BvhWalk *walk, const PosedPiece *a, const PosedPiece *b);
    void *context;
    Tracer *tracer; // may be NULL
};

void bvh_walk(BvhWalk *walk);
