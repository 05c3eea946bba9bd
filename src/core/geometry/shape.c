#include "core/geometry/shape.h"

#include "core/geometry/limits.h"

bool shape_check(Shape shape, Error *error) {
    if (!shape.compound) {
        return limit_check("shape.radius", shape.radius, LIMIT_SIZES, error);
    }
    return shape.radius == shape.compound->radius ||
           error_fail(error,
                      "shape.radius is not its compound's; expected the shape as it was made");
}

double shape_area(Shape shape) {
    return shape.compound ? shape.compound->area : TRIG_PI * shape.radius * shape.radius;
}

double shape_unit_inertia(Shape shape) {
    return shape.compound ? shape.compound->unit_inertia : shape.radius * shape.radius / 2;
}

Vec2 mover_support(const Mover *mover, Vec2 direction) {
    if (!mover->shape.compound) {
        return vec2_step(mover->motion.position, direction, mover->shape.radius);
    }
    const Vec2 heading = trig_heading(mover->motion.angle);
    const Vec2 way = vec2_unrotate(direction, heading);
    Vec2 furthest = mover->shape.compound->outline.items[0];
    ARRAY_EACH (const Vec2, point, &mover->shape.compound->outline) {
        furthest = vec2_dot(*point, way) > vec2_dot(furthest, way) ? *point : furthest;
    }
    return vec2_add(mover->motion.position, vec2_rotate(furthest, heading));
}

Rect mover_box(const Mover *mover) {
    if (!mover->shape.compound) {
        return rect_around(mover->motion.position, mover->shape.radius);
    }
    const Vec2 heading = trig_heading(mover->motion.angle);
    Rect box = RECT_EMPTY;
    ARRAY_EACH (const Vec2, point, &mover->shape.compound->outline) {
        box = rect_include(box, vec2_rotate(*point, heading));
    }
    return rect_shift(box, mover->motion.position);
}

Obb mover_obb(const Mover *mover) {
    const Shape shape = mover->shape;
    if (!shape.compound) {
        return (Obb){mover->motion.position, {1, 0}, {shape.radius, shape.radius}};
    }
    const Vec2 heading = trig_heading(mover->motion.angle);
    const Obb box = shape.compound->obb;
    return (Obb){vec2_add(mover->motion.position, vec2_rotate(box.centre, heading)),
                 vec2_rotate(box.heading, heading), box.half_size};
}

Rect mover_turning_box(const Mover *mover, double seconds) {
    // No point travels further than the rim does, and none leaves the bounding circle.
    const double rim_travel =
        fabs(trig_radians(mover->motion.spin)) * seconds * mover->shape.radius;
    return rect_intersection(rect_grow(mover_box(mover), rim_travel),
                             rect_around(mover->motion.position, mover->shape.radius));
}
