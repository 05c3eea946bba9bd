// What it means for two moving things to touch.
#pragma once

#include "base/motion.h"

// A touch between a first and a second shape. Every normal points from the first to the second.
typedef struct Contact {
    Vec2 point;
    Vec2 normal;
    // How far the normal's line passes from each centre: the turning effect of a push along it.
    double lever_a, lever_b;
} Contact;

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
