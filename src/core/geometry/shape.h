// A circle or a hull, and the simple volumes that enclose it.
#pragma once

#include "shape/hull.h"
#include "shape/motion.h"

typedef struct Shape {
    double radius; // of the circle, or of the hull's bounding circle about its centre of mass
    Hull *hull;    // NULL for a circle
} Shape;

// A shape somewhere, on its way somewhere. Collision tests take two of these.
typedef struct Mover {
    Shape shape;
    Motion motion;
} Mover;

static inline Shape shape_circle(double radius) {
    return (Shape){radius, NULL};
}

// The shape takes over the caller's reference.
static inline Shape shape_hull(Hull *hull) {
    return (Shape){hull->radius, hull};
}

double shape_area(Shape shape);

// The moment of inertia of a uniform plate of mass 1.
double shape_unit_inertia(Shape shape);

// The tightest axis-aligned box at the mover's present angle.
Rect mover_box(const Mover *mover);

// The smallest box at any angle, which turns with the mover.
OrientedBox mover_oriented_box(const Mover *mover);

// A box around a hull's present position that holds it however it turns in the time given.
Rect mover_turning_box(const Mover *mover, double seconds);

// An axis-aligned box around everything that the mover covers in the time given.
static inline Rect mover_swept_box(const Mover *mover, double seconds) {
    const Rect start = mover->shape.hull ? mover_turning_box(mover, seconds)
                                         : rect_around(mover->motion.position, mover->shape.radius);
    return rect_union(start, rect_shift(start, vec2_scale(mover->motion.velocity, seconds)));
}
