// Gravity, by the leapfrog method. A tick gives each falling body half of its pull at the start and
// half at the end. The path between is straight, so TOIs are found as ever, and its two ends lie on
// the true parabola.
#pragma once

#include "core/world/world.h"

// Adds this to the velocity of each body that falls.
void gravity_pull(World *world, Vec2 pull);

// How fast gravity speeds up the approach of two bodies along a normal, in px/s².
static inline double gravity_pressing(Vec2 gravity, const Body *a, const Body *b, Vec2 normal) {
    return (body_falls(a) - body_falls(b)) * vec2_dot(gravity, normal);
}
