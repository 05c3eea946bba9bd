// A shortcut for sensors.c. Nearly every body near a large sensor is nowhere near its edge, and if
// both are convex that shows without a search.
#pragma once

#include "core/narrow/fast/roots.h"
#include "core/step/encounter.h"
#include "core/step/stepper.h"

// The turn of its outline in this time, in radians.
static inline double sensor_turn_of(const Mover *mover, double seconds) {
    return mover->shape.compound ? fabs(trig_radians(mover->motion.spin)) * seconds : 0;
}

// How far a point of its own frame is above the highest of its edges; less than 0 inside.
static inline double sensor_height_of(Shape convex, Vec2 point) {
    if (shape_is_box(convex)) {
        const Vec2 half = convex.compound->half_size;
        return real_max(fabs(point.x) - half.x, fabs(point.y) - half.y);
    }
    const Convex *polygon = &convex.compound->nodes.items->piece;
    double height = -INFINITY;
    for (int i = 0; i < polygon->count; i++) {
        height =
            real_max(height, vec2_dot(polygon->normals[i], vec2_sub(point, polygon->points[i])));
    }
    return height;
}

// Whether the search for a pair's next crossing would find none, in its first step. If so, it
// counts the work that this would have taken. `slots` has the sensor first.
static inline bool surely_no_crossing(Stepper *stepper, Candidate slots, bool inside) {
    const Encounter rest = encounter_of(&stepper->world, slots, stepper->tick.seconds);
    const Shape sensor = rest.a.shape;
    const Shape body = rest.b.shape;
    const double seconds = rest.until - rest.from;
    const Vec2 offset = vec2_sub(rest.b.motion.position, rest.a.motion.position);
    const double distance = vec2_length(offset);

    // The search allows for points to move by less than this, curves and rounding included.
    const double travel =
        vec2_taxicab(vec2_sub(rest.b.motion.velocity, rest.a.motion.velocity)) * seconds;
    const double turn = sensor_turn_of(&rest.a, seconds) + sensor_turn_of(&rest.b, seconds);
    const double margin =
        body.radius + 4 * (travel + turn * (sensor.radius + body.radius)) + TOUCH_TANGLE;
    if (!inside && stepper->world.arena.edges == CAROM_WRAP) {
        return false; // another image may enter
    }
    if (!inside && distance > sensor.radius + margin) {
        return true;
    }
    if (shape_has_pieces(sensor) || shape_has_pieces(body)) {
        return false;
    }
    bool none = inside && distance < sensor.radius - margin;
    if (sensor.compound) {
        const double height =
            sensor_height_of(sensor, vec2_unrotate(offset, trig_heading(rest.a.motion.angle)));
        none = inside ? height < -margin
                      : height > margin && distance < real_min(root_core(sensor), sensor.radius);
    }
    stepper_count_steps(stepper, none && (sensor.compound || body.compound) ? 2 : 0);
    return none;
}
