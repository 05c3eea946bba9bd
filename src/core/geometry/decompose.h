// Convex decomposition: cutting an outline with dents into pieces that have none.
#pragma once

#include "base/outline.h"
#include "core/memory/allocator.h"

// The narrow phase tries every edge of one piece against every corner of another, and keeps them
// all on the stack. So a larger piece is cut up even if it is convex.
enum { PIECE_MAX_POINTS = 64 };

// Convex polygons, end to end.
typedef struct Pieces {
    Allocator *allocator;
    ARRAY(Vec2) points;
    ARRAY(int) counts; // of each piece's points
} Pieces;

// False if memory ran out.
bool pieces_add(Pieces *pieces, const Vec2 *points, int count);
void pieces_free(Pieces *pieces);

// Adds pieces that exactly cover a prepared outline. Fails if memory runs out, or if rounding hides
// every way to cut it.
bool decompose(const Outline *outline, Pieces *pieces);
