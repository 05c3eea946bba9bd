// A shortcut for segment.c, which covers nearly every body of a large world.
#pragma once

#include "core/broad/aabb.h"
#include "core/world/body.h"

// The box of the usual segment: a circle's, whole, and clear of the arena's edges. False for any
// other.
static inline bool segment_plan_quickly(const Arena *arena, const Mover *mover, double seconds,
                                        double longest, Aabb *box) {
    // Across and down together, in one vector register.
    typedef double Both __attribute__((vector_size(2 * sizeof(double))));
    const Motion *motion = &mover->motion;
    const Both start = {motion->position.x, motion->position.y};
    const Both half_path = (Both){motion->velocity.x, motion->velocity.y} * (seconds / 2);
    const Both travel = {fabs(half_path[0]), fabs(half_path[1])};
    const Both reach = travel + (mover->shape.radius + AABB_MARGIN);
    // Inside the arena every edge is positive, so scaling pads it as aabb_around would.
    const Both min = (start + half_path - reach) * (1 - AABB_ROUNDING);
    const Both max = (start + half_path + reach) * (1 + AABB_ROUNDING);
    typedef float Corner __attribute__((vector_size(2 * sizeof(float))));
    const Corner corners[2] = {__builtin_convertvector(min, Corner),
                               __builtin_convertvector(max, Corner)};
    memcpy(box, corners, sizeof corners);
    return !mover->shape.compound && 2 * (travel[0] + travel[1]) < longest &&
           real_min(min[0], min[1]) > 0 && max[0] < arena->size.x && max[1] < arena->size.y;
}
