#include "shape/shape.h"

double shape_area(Shape shape) {
    return shape.hull ? shape.hull->area : TRIG_PI * shape.radius * shape.radius;
}

double shape_unit_inertia(Shape shape) {
    return shape.hull ? shape.hull->unit_inertia : shape.radius * shape.radius / 2;
}

Rect mover_box(const Mover *mover) {
    if (!mover->shape.hull) {
        return rect_around(mover->motion.position, mover->shape.radius);
    }
    const Vec2 heading = trig_heading(mover->motion.angle);
    Rect box = RECT_EMPTY;
    ARRAY_EACH (const Vec2, point, &mover->shape.hull->outline) {
        box = rect_include(box, vec2_rotate(*point, heading));
    }
    return rect_shift(box, mover->motion.position);
}

OrientedBox mover_oriented_box(const Mover *mover) {
    const Shape shape = mover->shape;
    if (!shape.hull) {
        return (OrientedBox){mover->motion.position, {1, 0}, {shape.radius, shape.radius}};
    }
    const Vec2 heading = trig_heading(mover->motion.angle);
    const OrientedBox box = shape.hull->smallest_box;
    return (OrientedBox){vec2_add(mover->motion.position, vec2_rotate(box.centre, heading)),
                         vec2_rotate(box.heading, heading), box.half_size};
}

Rect mover_turning_box(const Mover *mover, double seconds) {
    // No point travels further than the rim does, and none leaves the bounding circle.
    const double rim_travel =
        fabs(trig_radians(mover->motion.spin)) * seconds * mover->shape.radius;
    return rect_intersection(rect_grow(mover_box(mover), rim_travel),
                             rect_around(mover->motion.position, mover->shape.radius));
}
