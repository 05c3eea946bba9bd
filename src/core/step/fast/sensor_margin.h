// A shortcut for sensors.c. Nearly every body under a large sensor is nowhere near its edge, and
// for a circle that shows without a search.
#pragma once

#include "core/step/encounter.h"
#include "core/step/stepper.h"

#define SENSOR_MARGIN 0.01 // px: far more than any slack, or any rounding

// Whether two points of its own frame are both inside a convex polygon, by the margin.
static inline bool sensor_holds(const Convex *polygon, Vec2x2 points) {
    Real2 height = {-INFINITY, -INFINITY};
    for (int i = 0; i < polygon->count; i++) {
        const Vec2 normal = polygon->normals[i];
        const Vec2 corner = polygon->points[i];
        height =
            real2_max(height, normal.x * (points.x - corner.x) + normal.y * (points.y - corner.y));
    }
    return real_max(height[0], height[1]) < -SENSOR_MARGIN;
}

// Whether a pair that is inside stays so, which is sure if the sensor is convex, does not turn, and
// holds both ends of the body's path. It then counts the work that the search would have taken.
// `slots` has the sensor first.
static inline bool surely_stays_inside(Stepper *stepper, Candidate slots) {
    const Encounter rest = encounter_of(&stepper->world, slots, stepper->tick.seconds);
    const Vec2 start = vec2_sub(rest.b.motion.position, rest.a.motion.position);
    const Vec2 end = vec2_step(start, vec2_sub(rest.b.motion.velocity, rest.a.motion.velocity),
                               rest.until - rest.from);
    const Compound *compound = rest.a.shape.compound;
    if (rest.b.shape.compound) {
        return false;
    }
    if (!compound) {
        const double reach = real_max(rest.a.shape.radius - SENSOR_MARGIN, 0);
        return real_max(vec2_dot(start, start), vec2_dot(end, end)) < reach * reach;
    }
    const Convex *polygon = &compound->nodes.items->piece;
    const Vec2 heading = trig_heading(rest.a.motion.angle);
    const bool stays =
        compound->nodes.count == 1 && rest.a.motion.spin == 0 &&
        sensor_holds(polygon, vec2x2_unrotate(vec2x2_of(start, end), vec2x2_of(heading, heading)));
    stepper_count_steps(stepper, stays ? 2 : 0);
    return stays;
}
