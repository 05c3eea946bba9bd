// Draws what a broad phase has built, from the regions that it shows to a visitor.
#pragma once

#include "lab/instruments.h"
#include "view/kit/field.h"

enum { STRUCTURE_MOST_REGIONS = 20000 }; // beyond this, an even sample is drawn

// Its cells, intervals or nodes, as of its last search.
void structure_draw(const Field *field, const MethodStats *stats);

// The boxes that a grid has found too large for its cells, and has put in larger ones.
typedef struct CoarseCells {
    size_t boxes;
    double smallest; // of those cells' sides
} CoarseCells;

CoarseCells structure_coarse_cells(const MethodStats *stats);
