// A circle or a compound, and the bounding volumes that enclose it.
#pragma once

#include "base/motion.h"
#include "base/real2.h"
#include "core/geometry/compound.h"

// Fails unless the shape is a circle of a legal size, or came from shape_def_make.
bool shape_check(Shape shape, Error *error);

static inline bool shape_is_box(Shape shape) {
    return shape.compound && shape.compound->half_size.x > 0;
}

// Whether it is made of several convex pieces, as a concave shape or a tile map is.
static inline bool shape_has_pieces(Shape shape) {
    return shape.compound && shape.compound->nodes.count > 1;
}

double shape_area(Shape shape);

// The moment of inertia of a uniform plate of mass 1.
double shape_unit_inertia(Shape shape);

// The same as mover_after, but faster where the result is read straight back. It stores two numbers
// at a time, since a processor stalls on loading a pair that was stored one by one.
static inline void mover_set_after(Mover *later, const Mover *mover, double seconds) {
    const Motion *motion = &mover->motion;
    const Real2 velocity = real2_of(motion->velocity);
    const Real2 parts[3] = {real2_of(motion->position) + velocity * seconds,
                            velocity,
                            {motion->angle + motion->spin * seconds, motion->spin}};
    _Static_assert(sizeof parts == sizeof(Motion), "a motion is these three parts");
    later->shape = mover->shape;
    memcpy(&later->motion, parts, sizeof parts);
}

// The point of the shape that lies furthest along a unit vector.
Vec2 mover_support(const Mover *mover, Vec2 direction);

// The tightest axis-aligned box at the mover's present angle.
Rect mover_box(const Mover *mover);

// The smallest box at any angle, which turns with the mover.
Obb mover_obb(const Mover *mover);

// A box around a compound's present position that holds it however it turns in the time given.
Rect mover_turning_box(const Mover *mover, double seconds);

// An axis-aligned box around everything that the mover covers in the time given.
static inline Rect mover_swept_box(const Mover *mover, double seconds) {
    const Rect start = mover->shape.compound
                           ? mover_turning_box(mover, seconds)
                           : rect_around(mover->motion.position, mover->shape.radius);
    return rect_union(start, rect_shift(start, vec2_scale(mover->motion.velocity, seconds)));
}
