// Whether two shapes overlap where they stand, and the line that shows it.
#pragma once

#include "core/narrow/tracer.h"

typedef carom_Separation Separation;

// Of concave shapes, this describes the two pieces that are nearest, or that overlap most.
Separation separation_of(const Mover *a, const Mover *b);

// Quicker, since it looks no further than `margin`: beyond it, the gap may be given as infinite.
Separation separation_traced(const Mover *a, const Mover *b, double margin, Tracer *tracer);

static inline Separation separation_within(const Mover *a, const Mover *b, double margin) {
    return separation_traced(a, b, margin, NULL);
}

// The same as separation_within, but a gap is the true distance. Where corner faces corner, that is
// more than any edge's axis shows.
Separation separation_distance(const Mover *a, const Mover *b, double margin);

// The same as separation_of, for two convex pieces, of which only the second may be a circle.
Separation separation_of_pieces(const PosedPiece *a, const PosedPiece *b, Tracer *tracer);
