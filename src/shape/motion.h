// Where something is and how it moves, and what it means for two moving things to touch.
#pragma once

#include "base/trig.h"

#include <stdbool.h>

typedef struct Motion {
    Vec2 position; // of the centre of mass, px
    Vec2 velocity; // px/s
    double angle;  // degrees
    double spin;   // degrees/s
} Motion;

// A touch between a first and a second shape. Every normal points from the first to the second.
typedef struct Contact {
    Vec2 point;
    Vec2 normal;
    // How far the normal's line passes from each centre: the turning effect of a push along it.
    double lever_a, lever_b;
} Contact;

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

// The slowest approach that counts, given the size of the speeds that it was worked out from.
// Anything slower is rounding error, which an impulse could not remove.
static inline double contact_least_speed(double speeds) {
    return 1e-12 + 1e-14 * speeds;
}

// How fast the two surfaces approach along the normal; 0 unless they really do.
static inline double contact_closing_speed(const Contact *contact, const Motion *a,
                                           const Motion *b) {
    const double turn_a = trig_radians(a->spin) * contact->lever_a;
    const double turn_b = trig_radians(b->spin) * contact->lever_b;
    const double speed =
        vec2_dot(vec2_sub(a->velocity, b->velocity), contact->normal) + (turn_a - turn_b);
    const double speeds =
        vec2_taxicab(a->velocity) + vec2_taxicab(b->velocity) + fabs(turn_a) + fabs(turn_b);
    return speed > contact_least_speed(speeds) ? speed : 0;
}
