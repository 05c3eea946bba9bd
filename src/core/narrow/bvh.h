// Descends the hierarchies of two shapes together, to find the few pairs of pieces worth testing.
#pragma once

#include "shape/shape.h"

typedef struct Walk Walk;

struct Walk {
    const Mover *a, *b;
    // Pieces are visited if they might come within `margin` of each other within `seconds`.
    // The visitor may shrink either, to skip pieces that cannot beat what it has found.
    double seconds;
    double margin;
    void (*visit)(Walk *walk, const Convex *piece_a, const Convex *piece_b);
    void *context;
};

void walk_pieces(Walk *walk);
