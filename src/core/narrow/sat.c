#include "shape/axis.h"

#include <assert.h>

static void sight(Sighting *sighting, const Convex *host, const Motion *host_motion,
                  Vec2 host_heading, const Convex *guest, Vec2 guest_position, Vec2 guest_heading) {
    const Vec2 turn = vec2_unrotate(guest_heading, host_heading);
    const Vec2 centre =
        vec2_unrotate(vec2_sub(guest_position, host_motion->position), host_heading);
    sighting->host = host;
    sighting->host_motion = *host_motion;
    sighting->host_heading = host_heading;
    sighting->guest_centre = centre;
    sighting->count = guest->count;
    sighting->radius = guest->radius;
    for (int i = 0; i < guest->count; i++) {
        sighting->points[i] = vec2_add(centre, vec2_rotate(guest->points[i], turn));
    }
}

static void add_axis(AxisSet *set, const Sighting *sighting, Vec2 normal, Vec2 from, Vec2 to) {
    Axis *axis = &set->axes[set->count++];
    *axis = (Axis){sighting, normal, from, to, INFINITY};
    double gap = INFINITY;
    for (int i = 0; i < sighting->count; i++) {
        gap = real_min(gap, axis_height(axis, i));
    }
    axis->gap = gap;
    set->widest = gap > set->widest->gap ? axis : set->widest;
}

static void add_edges(AxisSet *set, const Sighting *sighting) {
    const Convex *host = sighting->host;
    for (int i = 0; i < host->count; i++) {
        const Vec2 next = host->points[i + 1 < host->count ? i + 1 : 0];
        add_axis(set, sighting, host->normals[i], host->points[i], next);
    }
}

// A corner is nearest to a circle whose centre lies beyond the ends of both edges that meet there.
static void add_corner(AxisSet *set, const Sighting *sighting) {
    const Convex *host = sighting->host;
    for (int i = 0, before = host->count - 1; i < host->count; before = i++) {
        const Vec2 outwards = vec2_sub(sighting->points[0], host->points[i]);
        if (vec2_cross(host->normals[before], outwards) > 0 &&
            vec2_cross(host->normals[i], outwards) < 0) {
            add_axis(set, sighting, vec2_unit(outwards), host->points[i], host->points[i]);
            return;
        }
    }
}

void axis_set_fill(AxisSet *set, const Convex *a, const Motion *motion_a, const Convex *b,
                   const Motion *motion_b) {
    assert(a->normals && a->count > 0 && b->count > 0);
    const Vec2 heading_a = trig_heading(motion_a->angle);
    const Vec2 heading_b = trig_heading(motion_b->angle);
    set->count = 0;
    set->widest = set->axes;
    sight(&set->sightings[0], a, motion_a, heading_a, b, motion_b->position, heading_b);
    set->sightings[0].host_is_first = true;
    add_edges(set, &set->sightings[0]);
    if (a->count == 1) {
        return; // a wall has no corners, and no other line can pass it
    }
    if (!b->normals) {
        add_corner(set, &set->sightings[0]);
    } else {
        sight(&set->sightings[1], b, motion_b, heading_b, a, motion_a->position, heading_a);
        set->sightings[1].host_is_first = false;
        add_edges(set, &set->sightings[1]);
    }
}

Vec2 axis_world_normal(const Axis *axis) {
    const Vec2 normal = vec2_rotate(axis->normal, axis->sighting->host_heading);
    return axis->sighting->host_is_first ? normal : vec2_negate(normal);
}

Vec2 axis_world_point(const Axis *axis, Vec2 point) {
    const Sighting *sighting = axis->sighting;
    return vec2_add(sighting->host_motion.position, vec2_rotate(point, sighting->host_heading));
}

Vec2 axis_clamp(const Axis *axis, Vec2 point) {
    const Vec2 tangent = vec2_perp(axis->normal);
    double along = vec2_dot(tangent, vec2_sub(point, axis->from));
    if (axis->sighting->host->count > 1) {
        along = real_clamp(along, 0, vec2_dot(tangent, vec2_sub(axis->to, axis->from)));
    }
    return vec2_step(axis->from, tangent, along);
}
