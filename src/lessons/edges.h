// The axes that the engine tries for a triangle and a quadrilateral, one for each edge, from its
// trace. The engine looks for a gap only in front of an edge. A reader sees whole shadows, so here
// a gap on either side counts.
#pragma once

#include "lessons/shadows.h"

enum { EDGES = 3 + 4 };

typedef struct Edges {
    carom_Test items[EDGES];
    double gaps[EDGES]; // less than 0 for an overlap
    int first_gap;      // EDGES if there is none
    int widest;         // the one that the engine keeps
} Edges;

Edges edges_trace(const Solid solids[2]);

// Where a test that stops at its first gap ends.
int edges_last_tried(const Edges *edges);

// Numbers the edges, and shows the shadows on the axis of one, unless `shown` is -1.
void edges_draw(Figure *figure, const Solid solids[2], const Edges *edges, int shown);

// Two lines of formula, with a column for each edge. Only the first `known` show their gaps.
void edges_write_gaps(Figure *figure, const Edges *edges, int known, int marked);
