// Where something is and how it moves.
#pragma once

#include "base/trig.h"

#include <carom/debug.h>

typedef carom_Motion Motion;
typedef carom_Shape Shape;
typedef carom_Mover Mover;

static inline Shape shape_circle(double radius) {
    return (Shape){radius, NULL};
}

// `seconds` may be negative.
static inline Motion motion_after(Motion motion, double seconds) {
    motion.position = vec2_step(motion.position, motion.velocity, seconds);
    motion.angle += motion.spin * seconds;
    return motion;
}

static inline bool motion_is_still(const Motion *motion) {
    return vec2_taxicab(motion->velocity) + fabs(motion->spin) == 0;
}

// The velocity of the part of a body that is at `point`.
static inline Vec2 motion_velocity_at(const Motion *motion, Vec2 point) {
    const Vec2 arm = vec2_sub(point, motion->position);
    return vec2_step(motion->velocity, vec2_perp(arm), trig_radians(motion->spin));
}

// How fast its spin alone moves the furthest part of it.
static inline double mover_rim_speed(const Mover *mover) {
    return fabs(trig_radians(mover->motion.spin)) * mover->shape.radius;
}

static inline Mover mover_after(const Mover *mover, double seconds) {
    return (Mover){mover->shape, motion_after(mover->motion, seconds)};
}
