#include "core/narrow/sat.h"

#include <assert.h>

static void localise(LocalPair *pair, const Convex *reference, const Motion *reference_motion,
                     Vec2 reference_heading, const Convex *incident, Vec2 incident_position,
                     Vec2 incident_heading) {
    const Vec2 turn = vec2_unrotate(incident_heading, reference_heading);
    const Vec2 centre =
        vec2_unrotate(vec2_sub(incident_position, reference_motion->position), reference_heading);
    pair->reference = reference;
    pair->reference_motion = *reference_motion;
    pair->reference_heading = reference_heading;
    pair->incident_centre = centre;
    pair->count = incident->count;
    pair->radius = incident->radius;
    for (int i = 0; i < incident->count; i++) {
        pair->points[i] = vec2_add(centre, vec2_rotate(incident->points[i], turn));
    }
}

// The gap along an axis is the height of the lowest corner above the edge.
static void add_axis(AxisSet *set, const LocalPair *pair, Vec2 normal, Vec2 from, Vec2 to) {
    Axis *axis = &set->axes[set->count++];
    *axis = (Axis){pair, normal, from, to, INFINITY};
    double gap = INFINITY;
    for (int i = 0; i < pair->count; i++) {
        gap = real_min(gap, axis_height(axis, i));
    }
    axis->gap = gap;
    set->widest = gap > set->widest->gap ? axis : set->widest;
}

// Each edge gives one axis: its normal, which points straight out of it.
static void add_edges(AxisSet *set, const LocalPair *pair) {
    const Convex *reference = pair->reference;
    for (int i = 0; i < reference->count; i++) {
        const Vec2 next = reference->points[i + 1 < reference->count ? i + 1 : 0];
        add_axis(set, pair, reference->normals[i], reference->points[i], next);
    }
}

// A corner is nearest to a circle whose centre lies beyond the ends of both edges that meet there.
static void add_corner(AxisSet *set, const LocalPair *pair) {
    const Convex *reference = pair->reference;
    for (int i = 0, before = reference->count - 1; i < reference->count; before = i++) {
        const Vec2 outwards = vec2_sub(pair->points[0], reference->points[i]);
        if (vec2_cross(reference->normals[before], outwards) > 0 &&
            vec2_cross(reference->normals[i], outwards) < 0) {
            add_axis(set, pair, vec2_unit(outwards), reference->points[i], reference->points[i]);
            return;
        }
    }
}

void sat_find_axes(AxisSet *set, const Convex *a, const Motion *motion_a, const Convex *b,
                   const Motion *motion_b) {
    assert(a->normals && a->count > 0 && b->count > 0);
    const Vec2 heading_a = trig_heading(motion_a->angle);
    const Vec2 heading_b = trig_heading(motion_b->angle);
    set->count = 0;
    set->widest = set->axes;
    localise(&set->pairs[0], a, motion_a, heading_a, b, motion_b->position, heading_b);
    set->pairs[0].reference_is_first = true;
    add_edges(set, &set->pairs[0]);
    if (a->count == 1) {
        return; // a wall has no corners, and no other line can pass it
    }
    if (!b->normals) {
        add_corner(set, &set->pairs[0]);
    } else {
        localise(&set->pairs[1], b, motion_b, heading_b, a, motion_a->position, heading_a);
        set->pairs[1].reference_is_first = false;
        add_edges(set, &set->pairs[1]);
    }
}

Vec2 axis_world_normal(const Axis *axis) {
    const Vec2 normal = vec2_rotate(axis->normal, axis->pair->reference_heading);
    return axis->pair->reference_is_first ? normal : vec2_negate(normal);
}

Vec2 axis_world_point(const Axis *axis, Vec2 point) {
    const LocalPair *pair = axis->pair;
    return vec2_add(pair->reference_motion.position, vec2_rotate(point, pair->reference_heading));
}

Vec2 axis_clamp(const Axis *axis, Vec2 point) {
    const Vec2 tangent = vec2_perp(axis->normal);
    double along = vec2_dot(tangent, vec2_sub(point, axis->from));
    if (axis->pair->reference->count > 1) {
        along = real_clamp(along, 0, vec2_dot(tangent, vec2_sub(axis->to, axis->from)));
    }
    return vec2_step(axis->from, tangent, along);
}
