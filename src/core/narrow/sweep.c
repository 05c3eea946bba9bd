#include "core/narrow/sweep.h"

#include <assert.h>

// A hit in the polygon's frame.
typedef struct Hit {
    double time;
    Vec2 normal;
} Hit;

// The circle's centre meets the polygon grown by its radius: edges pushed out, corners rounded.
static Hit first_hit(const AxisSet *set, Vec2 velocity) {
    const LocalPair *circle = &set->pairs[0];
    Hit first = {.time = INFINITY};
    for (int i = 0; i < circle->reference->count; i++) {
        const Axis *edge = &set->axes[i];
        const Vec2 offset = vec2_sub(circle->points[0], edge->from);
        const double approach = -vec2_dot(edge->normal, velocity);
        if (approach > 0 && edge->gap >= -TOUCH_GAP) {
            const double time = real_max(edge->gap, 0) / approach;
            const double along = vec2_cross(edge->normal, vec2_step(offset, velocity, time));
            const double length = vec2_cross(edge->normal, vec2_sub(edge->to, edge->from));
            if (along >= -TOUCH_GAP && along <= length + TOUCH_GAP) {
                return (Hit){time, edge->normal};
            }
        }
        const double time = sweep_circle(offset, velocity, circle->radius);
        if (time < first.time) {
            // A path that just grazes the corner seems to hit it only through rounding.
            const Vec2 normal = vec2_unit(vec2_step(offset, velocity, time));
            const bool grazes =
                -vec2_dot(normal, velocity) < TOUCH_PARALLEL * vec2_length(velocity);
            first = grazes ? first : (Hit){time, normal};
        }
    }
    return first;
}

PieceToi sweep_convex(const PosedPiece *polygon, const PosedPiece *circle, double seconds) {
    assert(!circle->piece->normals && polygon->mover->motion.spin == 0);
    const Motion *polygon_motion = &polygon->mover->motion;
    const Motion *circle_motion = &circle->mover->motion;
    const PieceToi miss = {.steps = 1};
    AxisSet set;
    sat_find_axes(&set, polygon, circle);
    const Vec2 velocity = vec2_unrotate(vec2_sub(circle_motion->velocity, polygon_motion->velocity),
                                        set.pairs[0].reference_heading);
    const double least = contact_least_speed(vec2_taxicab(polygon_motion->velocity) +
                                             vec2_taxicab(circle_motion->velocity));
    // A circle that stays in front of any one line misses. It may be TOUCH_GAP behind the line,
    // so that it slides from one rectangle onto the next without catching on the corner.
    for (int i = 0; i < set.count; i++) {
        if (set.axes[i].gap >= real_min(set.widest->gap, -TOUCH_GAP) &&
            -vec2_dot(set.axes[i].normal, velocity) <= least) {
            return miss;
        }
    }
    const Hit hit = set.widest->gap <= 0 ? (Hit){0, set.widest->normal} : first_hit(&set, velocity);
    if (hit.time > seconds) {
        return miss;
    }
    const Vec2 normal = vec2_rotate(hit.normal, set.pairs[0].reference_heading);
    const Vec2 centre = motion_after(*circle_motion, hit.time).position;
    const Vec2 point = vec2_step(centre, normal, -circle->piece->radius);
    return (PieceToi){TOI_HIT, 1, hit.time, normal, point, {point, point}};
}
