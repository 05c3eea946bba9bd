// Lists the comparisons that the narrow phase makes of two shapes, for debug.h. A tick has no
// probe, and pays only the tests for one.
#pragma once

#include "core/narrow/sat.h"

// The narrow phase works in a frame of its own, and puts a circle second. A probe takes the shapes
// in that order, and writes its tests in the caller's order and the world's frame.
typedef struct Probe {
    const Mover *movers[2]; // as the caller gave them
    carom_Test *tests;
    size_t capacity, count; // the count goes on past the capacity

    double time;       // that the present descent starts from
    carom_Test latest; // pair of nodes
} Probe;

// Two nodes' circles, whose centres come within `distance` in the next `seconds`.
void probe_nodes(Probe *probe, const BvhNode *const nodes[2], const double radii[2],
                 double distance, double seconds, bool apart);

// These are of the pieces in the latest two nodes. Their times count from the descent's.
void probe_axes(Probe *probe, const AxisSet *set, double time);
void probe_advance(Probe *probe, double time, double seconds);
void probe_pieces(Probe *probe, bool apart, double time, double gap);
