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

// A push on a circle goes through its centre, and so cannot turn it.
static inline double contact_lever(const Mover *mover, Vec2 point, Vec2 normal) {
    return mover->shape.compound ? vec2_cross(vec2_sub(point, mover->motion.position), normal) : 0;
}

static inline Contact contact_between(const Mover *a, const Mover *b, Vec2 point, Vec2 normal) {
    return (Contact){point, normal, contact_lever(a, point, normal),
                     contact_lever(b, point, normal)};
}

// The same touch, with the second shape first.
static inline Contact contact_swapped(Contact contact) {
    return (Contact){contact.point, vec2_negate(contact.normal), -contact.lever_b,
                     -contact.lever_a};
}

// The slowest approach that counts, given the size of the speeds that it was worked out from.
// Anything slower is rounding error, which an impulse could not remove.
static inline double contact_least_speed(double speeds) {
    return 1e-12 + 1e-14 * speeds;
}

// How fast the two surfaces approach along the normal, or less than 0 if they part.
typedef struct Approach {
    double speed;
    double least; // that counts
} Approach;

static inline Approach contact_approach(const Contact *contact, const Motion *a, const Motion *b) {
    const double turn_a = trig_radians(a->spin) * contact->lever_a;
    const double turn_b = trig_radians(b->spin) * contact->lever_b;
    const double speeds =
        vec2_taxicab(a->velocity) + vec2_taxicab(b->velocity) + fabs(turn_a) + fabs(turn_b);
    return (Approach){vec2_dot(vec2_sub(a->velocity, b->velocity), contact->normal) +
                          (turn_a - turn_b),
                      contact_least_speed(speeds)};
}

// The same; 0 unless they really do approach.
static inline double contact_closing_speed(const Contact *contact, const Motion *a,
                                           const Motion *b) {
    const Approach approach = contact_approach(contact, a, b);
    return approach.speed > approach.least ? approach.speed : 0;
}
