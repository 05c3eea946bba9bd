// The separating axis theorem: two convex shapes are apart exactly when a line fits between them,
// and if any line does, then one along an edge of one of them does. Against a circle, the line may
// also pass through the corner that is nearest to it.
#pragma once

#include "shape/shape.h"

// One convex piece, the guest, as it looks from the frame of another, the host.
typedef struct Sighting {
    const Convex *host;
    Motion host_motion;
    Vec2 host_heading;
    bool host_is_first;
    Vec2 guest_centre; // of the guest's body
    Vec2 points[OUTLINE_MAX_POINTS];
    int count;
    double radius;
} Sighting;

// A line that has all of the host behind it, in the host's frame.
typedef struct Axis {
    const Sighting *sighting;
    Vec2 normal;
    Vec2 from, to; // the edge that it runs along; the same point twice for a corner
    double gap;    // how far the guest is in front of the line; negative if it crosses it
} Axis;

// Every line that might separate two pieces. It points into itself, so it must not be copied.
typedef struct AxisSet {
    Sighting sightings[2];
    Axis axes[2 * OUTLINE_MAX_POINTS];
    int count;
    const Axis *widest; // the pieces overlap if even this gap is negative
} AxisSet;

// The first piece is a polygon, or a wall: one point with one normal. The second may be a circle.
void axis_set_fill(AxisSet *set, const Convex *a, const Motion *motion_a, const Convex *b,
                   const Motion *motion_b);

// How far one of the guest's points is in front of the line.
static inline double axis_height(const Axis *axis, int point) {
    const Sighting *sighting = axis->sighting;
    return vec2_dot(axis->normal, vec2_sub(sighting->points[point], axis->from)) - sighting->radius;
}

// In the world, pointing from the first piece to the second.
Vec2 axis_world_normal(const Axis *axis);

// A point of the host's frame, in the world.
Vec2 axis_world_point(const Axis *axis, Vec2 point);

// The point of the axis's edge that is nearest to `point`. A wall's edge has no ends.
Vec2 axis_clamp(const Axis *axis, Vec2 point);
