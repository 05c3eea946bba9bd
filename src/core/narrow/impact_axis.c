#include "core/narrow/impact_axis.h"

#include <assert.h>

#define TIE 1e-9 // px

static bool disagree(const Axis *a, const Axis *b) {
    return vec2_dot(axis_world_normal(a), axis_world_normal(b)) < 0.999;
}

static bool stands_still(const Axis *axis) {
    return motion_is_still(axis->pair->reference_motion);
}

// Where two corners meet, which edge is the real surface? Scenery may go on past its corner, in a
// neighbour, so an edge that stands still is the best guess, and after that the longest.
static bool is_likelier(const Axis *a, const Axis *b) {
    if (stands_still(a) != stands_still(b)) {
        return stands_still(a);
    }
    return vec2_distance(a->from, a->to) > vec2_distance(b->from, b->to);
}

bool impact_corners_meet(const AxisSet *set) {
    for (const Axis *axis = set->axes; axis < set->axes + set->count; axis++) {
        if (axis != set->widest && axis->pair->radius == 0 && axis_is_usable(set, axis) &&
            disagree(axis, set->widest)) {
            return true;
        }
    }
    return false;
}

const Axis *impact_axis(const AxisSet *set, bool *disputed) {
    assert(set->widest >= set->axes && set->widest < set->axes + set->count);
    const Axis *end = set->axes + set->count;
    const Axis *likeliest = set->widest;
    *disputed = false;
    if (!impact_corners_meet(set)) {
        return likeliest;
    }
    for (const Axis *axis = set->axes; axis < end; axis++) {
        likeliest = axis_is_usable(set, axis) && is_likelier(axis, likeliest) ? axis : likeliest;
    }
    for (const Axis *axis = set->axes; axis < end; axis++) {
        *disputed |= axis_is_usable(set, axis) && stands_still(axis) == stands_still(likeliest) &&
                     disagree(axis, likeliest);
    }
    return likeliest;
}

bool impact_axes_tie(const Axis *a, const Axis *b) {
    return stands_still(a) == stands_still(b) && fabs(a->gap - b->gap) <= TIE &&
           fabs(vec2_distance(a->from, a->to) - vec2_distance(b->from, b->to)) <= TIE;
}
