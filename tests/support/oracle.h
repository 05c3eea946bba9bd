// A slow, plain measure of overlap that shares no method with the code under test: it looks at
// whole outlines, with no convex pieces, hierarchy or separating axis.
#pragma once

#include "base/motion.h"

// Positive: the distance between the shapes. Negative: how far inside the other the deepest part of
// either outline is.
double oracle_gap(const Mover *a, const Mover *b);

// The same, to the nearest wall of an arena of this size.
double oracle_wall_gap(Vec2 size, const Mover *mover);

bool oracle_filters_meet(carom_Filter a, carom_Filter b);

// The deepest overlap of any moving body with another body or a wall; 0 if there is none.
double oracle_worst_overlap(const carom_World *world);
