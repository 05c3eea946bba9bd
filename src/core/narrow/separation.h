// Whether two shapes overlap where they stand, and the line that shows it.
#pragma once

#include "shape/shape.h"

typedef struct Separation {
    // Positive: the shapes are at least this far apart. Negative: they overlap this deeply.
    double gap;
    Vec2 normal;      // of the best separating axis, from the first shape to the second
    Vec2 point;       // on that axis's line, where the shapes are nearest or deepest
    bool on_second;   // that line touches the second shape, so the gap lies behind it
    int piece_tests;  // pairs of convex pieces that had to be tested
    Convex pieces[2]; // that the axis separates, one of each shape; empty for two circles
} Separation;

// Of concave shapes, this describes the two pieces that are nearest, or that overlap most.
Separation separation_of(const Mover *a, const Mover *b);

// Whether the shapes overlap or are within `margin`. Quicker than separation_of when far apart.
bool separation_within(const Mover *a, const Mover *b, double margin);

// The same as separation_of, for two convex pieces, of which only the second may be a circle.
Separation separation_of_pieces(const Convex *a, const Motion *motion_a, const Convex *b,
                                const Motion *motion_b);
