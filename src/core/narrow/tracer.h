// Lists the comparisons that the narrow phase makes of two shapes, for debug.h. A tick has no
// tracer, and pays only for checking that.
#pragma once

#include "core/narrow/sat.h"

// The narrow phase works in a frame of its own, and puts a circle second. A tracer takes the
// shapes in that order, and writes its tests in the caller's order and the world's frame.
typedef struct Tracer {
    const Mover *movers[2]; // as the caller gave them
    carom_Test *tests;
    size_t capacity, count; // the count goes on past the capacity

    double time;       // that the present descent starts from
    carom_Test latest; // the test of the last two nodes
} Tracer;

// Two nodes' circles, whose centres come within `distance` in the next `seconds`.
void tracer_add_nodes(Tracer *tracer, const BvhNode *const nodes[2], const double radii[2],
                      double distance, double seconds, bool apart);

// These are of the pieces in the latest two nodes. Their times count from the descent's.
void tracer_add_axes(Tracer *tracer, const AxisSet *set, double time);
void tracer_add_advance(Tracer *tracer, double time, double seconds);
void tracer_add_pieces(Tracer *tracer, bool apart, double time, double gap);
