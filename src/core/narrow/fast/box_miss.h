// A shortcut for toi.c. Most searches of two boxes end at their first step, because one axis keeps
// them apart, or parting, for all the time that there is. This takes that step roughly, in floats,
// with a lane for each of the four axes. It answers only when its errors could not matter.
#pragma once

#include "core/geometry/shape.h"
#include "core/narrow/piece_toi.h"

#include <float.h>

enum { BOX_MISS_STEPS = 2 }; // what such a search counts: one slice, and one step

typedef float Float4 __attribute__((vector_size(4 * sizeof(float))));
typedef int32_t Int4 __attribute__((vector_size(4 * sizeof(int32_t))));

static inline Float4 float4_abs(Float4 v) {
    return (Float4)((Int4)v & INT32_MAX);
}

// The lanes of the first box get the first value.
static inline Float4 float4_by_box(Real2 v) {
    return (Float4){(float)v[0], (float)v[0], (float)v[1], (float)v[1]};
}

// Good to 1e-4, for a few turns.
static inline Float4 float4_cos(Float4 turns) {
    const Float4 whole = (turns + 0x1.8p23F) - 0x1.8p23F; // the sum has no room for a fraction
    const Float4 x = 0.25F - float4_abs(turns - whole);
    const Float4 square = x * x;
    return x * (6.281280F - 41.09526F * square + 73.58549F * (square * square));
}

// Whether advance.c is sure to use each axis: it has a clear gap, or clearly the widest.
static inline Int4 box_axes_in_use(Float4 gap, float margin) {
    const Float4 less = gap - margin;
    return (less > 0) | ((less > (Float4){gap[1], gap[2], gap[3], gap[0]}) &
                         (less > (Float4){gap[2], gap[3], gap[0], gap[1]}) &
                         (less > (Float4){gap[3], gap[0], gap[1], gap[2]}));
}

// The second box starts at `start` from the first, and goes along `path`. `turns` is in radians.
static inline bool box_axis_holds(const Mover *a, const Mover *b, Vec2 start, Vec2 path,
                                  Real2 angles, Real2 turns) {
    // The axes are the first box's two, and then the second's.
    const Float4 x =
        float4_cos(float4_by_box(angles) * (1.0F / 360) + (Float4){0, 0.25F, 0, 0.25F});
    const Float4 y = (Float4){x[1], x[0], x[3], x[2]} * (Float4){-1, 1, -1, 1};

    // How far apart the centres are along each: now, and later if all points keep to their
    // tangents.
    const Float4 own_turn = float4_by_box(turns);
    const Float4 apart = x * (float)start.x + y * (float)start.y;
    const Float4 later = apart + x * (float)path.x + y * (float)path.y +
                         own_turn * (x * (float)start.y - y * (float)start.x);

    const Vec2 halves[2] = {a->shape.compound->half_size, b->shape.compound->half_size};
    const Float4 own = {(float)halves[0].x, (float)halves[0].y, (float)halves[1].x,
                        (float)halves[1].y};
    const Float4 along = {own[2], own[3], own[0], own[1]};
    const Float4 across = {own[3], own[2], own[1], own[0]};
    const float turn = own_turn[2] - own_turn[0];
    const float cosine = x[0] * x[2] + x[1] * x[3];
    const float sine = x[1] * x[2] - x[0] * x[3];
    const Float4 gap = float4_abs(apart) - (own + along * fabsf(cosine) + across * fabsf(sine));
    const Float4 later_gap =
        (Float4)((Int4)later ^ ((Int4)apart & INT32_MIN)) -
        (own + along * fabsf(cosine - turn * sine) + across * fabsf(sine + turn * cosine));

    // What the curvature of drift.h takes off that.
    const float travel = (float)vec2_length(path);
    const float furthest = (float)vec2_length(start) + travel;
    const Float4 arm = float4_by_box((Real2){b->shape.radius, a->shape.radius});
    const Float4 bend =
        (own_turn * own_turn * furthest + turn * turn * arm) * 0.5F + float4_abs(own_turn) * travel;

    const float margin = 1e-3F + 3e-3F * (arm[0] + arm[2]);
    const Float4 depth = (float4_abs(gap) - gap) * 0.5F;
    const Int4 holds = box_axes_in_use(gap, margin) & (float4_abs(apart) > margin) &
                       (later_gap + depth - bend > margin);
    return holds[0] | holds[1] | holds[2] | holds[3];
}

// Whether the search of two boxes would end so. False proves nothing. It has no branch, so that a
// processor can work on several pairs at once.
static inline bool boxes_surely_miss(const Mover *a, const Mover *b, double seconds) {
    const Vec2 offset = vec2_sub(b->motion.position, a->motion.position);
    const Vec2 velocity = vec2_sub(b->motion.velocity, a->motion.velocity);
    const double radii = a->shape.radius + b->shape.radius;
    const double reach = radii + TOUCH_SEAM;

    // The search starts when the bounding circles meet: see sweep_circle.
    const double speed_squared = vec2_dot(velocity, velocity);
    const double approach = -vec2_dot(offset, velocity);
    const double miss = vec2_cross(offset, velocity);
    const double outside = vec2_dot(offset, offset) - reach * reach;
    const double root = sqrt(fabs(speed_squared * reach * reach - miss * miss));
    const double from = (outside + fabs(outside)) / 2 / (fabs(approach) + root + DBL_MIN);
    const Vec2 start = vec2_step(offset, velocity, from);
    const Vec2 path = vec2_scale(velocity, seconds - from);
    const Real2 spins = {a->motion.spin, b->motion.spin};
    const Real2 angles = (Real2){a->motion.angle, b->motion.angle} + spins * from;
    const Real2 turns = spins * trig_radians(seconds - from);

    // It must last to the end in one slice, and the circles must overlap by more than rounding.
    const double when =
        real_min((approach + fabs(approach)) / 2 / (speed_squared + DBL_MIN), seconds);
    const Vec2 nearest = vec2_step(offset, velocity, when);
    return (unsigned)(vec2_dot(path, path) < 4 * radii * radii) &
           (unsigned)(real2_less(real2_abs(turns), (Real2){0.5, 0.5}) == 3) &
           (unsigned)(real2_less(real2_abs(angles), (Real2){720, 720}) == 3) &
           (unsigned)(vec2_dot(nearest, nearest) < 0.9999 * radii * radii) &
           (unsigned)box_axis_holds(a, b, start, path, angles, turns);
}
