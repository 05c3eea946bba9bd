// Which separating axis gives the normal of two pieces that touch. It is the widest, except where
// corner meets corner.
#pragma once

#include "core/narrow/piece_toi.h"
#include "core/narrow/sat.h"

// Whether the axis separates the pieces, to within TOUCH_SEAM. If they overlap by more, only the
// axis of least overlap is usable.
static inline bool axis_is_usable(const AxisSet *set, const Axis *axis) {
    return axis->gap >= real_min(set->widest->gap - TOUCH_GAP, -TOUCH_SEAM);
}

// Whether the usable axes of two polygons disagree about the normal.
bool impact_corners_meet(const AxisSet *set);

// The axis that gives the normal. It is `disputed` if it was chosen only for having the longest
// edge.
const Axis *impact_axis(const AxisSet *set, bool *disputed);

// Whether there is nothing to choose between two axes, as when one is the other's mirror image.
bool impact_axes_tie(const Axis *a, const Axis *b);
