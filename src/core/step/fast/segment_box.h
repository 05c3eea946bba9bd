// Shortcuts for segment.c, which cover nearly every body of a large world. They give the box of the
// usual segment, which is whole and clear of the arena's edges, and are false for any other. They
// work across and down together, in one vector register.
#pragma once

#include "base/real2.h"
#include "core/broad/aabb.h"
#include "core/narrow/piece_toi.h"
#include "core/world/body.h"

static inline void segment_store_box(Aabb *box, Real2 min, Real2 max) {
    typedef double Edges __attribute__((vector_size(4 * sizeof(double))));
    typedef float Rounded __attribute__((vector_size(4 * sizeof(float))));
    const Rounded edges =
        __builtin_convertvector(((Edges){min[0], min[1], max[0], max[1]}), Rounded);
    memcpy(box, &edges, sizeof edges);
}

static inline bool segment_is_inside(const Arena *arena, Real2 min, Real2 max, double gap) {
    return (real2_less((Real2){gap, gap}, min) & real2_less(max, real2_of(arena->size) - gap)) == 3;
}

static inline bool segment_plan_circle(const Arena *arena, const Mover *mover, double seconds,
                                       double longest, Aabb *box) {
    const Real2 start = real2_of(mover->motion.position);
    const Real2 half_path = real2_of(mover->motion.velocity) * (seconds / 2);
    const Real2 travel = real2_abs(half_path);
    const Real2 reach = travel + (mover->shape.radius + AABB_MARGIN);
    // Inside the arena every edge is positive, so scaling pads it as aabb_around would.
    const Real2 min = (start + half_path - reach) * (1 - AABB_ROUNDING);
    const Real2 max = (start + half_path + reach) * (1 + AABB_ROUNDING);
    segment_store_box(box, min, max);
    return 2 * (travel[0] + travel[1]) < longest && segment_is_inside(arena, min, max, 0);
}

// A box's corners differ only in their signs, so the furthest is known without looking.
static inline void segment_span_outline(Shape shape, Vec2 heading, Real2 *min, Real2 *max) {
    const Compound *compound = shape.compound;
    const Real2 across = real2_of(heading);
    const Real2 down = real2_of(vec2_perp(heading));
    if (shape_is_box(shape)) {
        *max = real2_abs(compound->half_size.x * across) + real2_abs(compound->half_size.y * down);
        *min = -*max;
        return;
    }
    *min = (Real2){INFINITY, INFINITY};
    *max = -*min;
    for (size_t i = 0; i < compound->outline.count; i++) {
        const Vec2 point = compound->outline.items[i];
        const Real2 corner = point.x * across + point.y * down;
        *min = real2_min(*min, corner);
        *max = real2_max(*max, corner);
    }
}

// The sums are those of mover_swept_box, and so are the bits. `heading` is of the mover's angle.
static inline bool segment_plan_compound(const Arena *arena, const Mover *mover, Vec2 heading,
                                         double seconds, double longest, Aabb *box) {
    Real2 min;
    Real2 max;
    segment_span_outline(mover->shape, heading, &min, &max);
    const Real2 start = real2_of(mover->motion.position);
    const Real2 path = real2_of(mover->motion.velocity) * seconds;
    const double radius = mover->shape.radius;
    const double rim_travel = fabs(trig_radians(mover->motion.spin)) * seconds * radius;
    min = real2_max(min + start - rim_travel, start - radius);
    max = real2_min(max + start + rim_travel, start + radius);
    min = real2_min(min, min + path);
    max = real2_max(max, max + path);
    segment_store_box(box, min - (min * AABB_ROUNDING + AABB_MARGIN),
                      max + (max * AABB_ROUNDING + AABB_MARGIN));
    return vec2_taxicab(mover->motion.velocity) * seconds <= longest &&
           segment_is_inside(arena, min, max, TOUCH_GAP);
}

static inline bool segment_plan_quickly(const Arena *arena, const Mover *mover, double seconds,
                                        double longest, Aabb *box) {
    return mover->shape.compound
               ? segment_plan_compound(arena, mover, trig_heading(mover->motion.angle), seconds,
                                       longest, box)
               : segment_plan_circle(arena, mover, seconds, longest, box);
}
