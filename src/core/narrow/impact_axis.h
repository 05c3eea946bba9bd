// Which separating axis gives the normal of two pieces that touch. It is the widest, except where
// corner meets corner.
#pragma once

#include "core/narrow/piece_toi.h"
#include "core/narrow/sat.h"

// Axes that separate the pieces, or as good as. If they overlap, the one with the least overlap.
static inline bool axis_is_usable(const AxisSet *set, const Axis *axis) {
    return axis->gap >= real_min(set->widest->gap - TOUCH_GAP, -TOUCH_SEAM);
}

// Whether the usable axes of two polygons disagree about the normal.
bool impact_corners_meet(const AxisSet *set);

// It is `disputed` if only the lengths of the edges settled that.
const Axis *impact_axis(const AxisSet *set, bool *disputed);

// Whether there is nothing to choose between two axes, as when one is the other's mirror image.
bool impact_axes_tie(const Axis *a, const Axis *b);
