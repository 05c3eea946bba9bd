// A leg is as much of a body's path as one box covers. Most legs last until the tick ends. One ends
// sooner at a wall, or when it would be so long that its box took in much of the world.
#pragma once

#include "broad/bounds.h"
#include "physics/world.h"

typedef struct Leg {
    Bounds box;
    double seconds;
    bool cut_short; // something happens to the body at the end of it
} Leg;

// The longest leg in this world, in px.
double leg_longest(const World *world);

// How much of `seconds` the body can fly before its leg is too long.
static inline double leg_seconds(const Body *body, double seconds, double longest) {
    const double speed = vec2_taxicab(body->mover.motion.velocity);
    return speed * seconds > longest ? longest / speed : seconds;
}

// The leg that starts with the body's present motion and lasts at most `seconds`.
Leg leg_plan(const Arena *arena, const Body *body, double seconds, double longest);

// The box of the usual leg: a circle's, whole, and clear of the arena's edges. False for any other.
static inline bool leg_plan_quickly(const Arena *arena, const Body *body, double seconds,
                                    double longest, Bounds *box) {
    // Across and down together, in one vector register.
    typedef double Both __attribute__((vector_size(2 * sizeof(double))));
    const Motion *motion = &body->mover.motion;
    const Both start = {motion->position.x, motion->position.y};
    const Both half_path = (Both){motion->velocity.x, motion->velocity.y} * (seconds / 2);
    const Both travel = {fabs(half_path[0]), fabs(half_path[1])};
    const Both reach = travel + (body->mover.shape.radius + BOUNDS_MARGIN);
    // Inside the arena every edge is positive, so scaling pads it as bounds_around would.
    const Both min = (start + half_path - reach) * (1 - BOUNDS_ROUNDING);
    const Both max = (start + half_path + reach) * (1 + BOUNDS_ROUNDING);
    typedef float Corner __attribute__((vector_size(2 * sizeof(float))));
    const Corner corners[2] = {__builtin_convertvector(min, Corner),
                               __builtin_convertvector(max, Corner)};
    memcpy(box, corners, sizeof corners);
    return !body->mover.shape.hull && 2 * (travel[0] + travel[1]) < longest &&
           real_min(min[0], min[1]) > 0 && max[0] < arena->size.x && max[1] < arena->size.y;
}
