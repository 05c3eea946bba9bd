#include "core/narrow/sat.h"

#include <assert.h>

static void localise(LocalPair *pair, const PosedPiece *reference, const PosedPiece *incident,
                     bool reference_is_first) {
    const Vec2 offset =
        vec2_sub(incident->mover->motion.position, reference->mover->motion.position);
    const Vec2 centre = vec2_unrotate(offset, reference->heading);
    const Vec2 turn = vec2_unrotate(incident->heading, reference->heading);
    assert(incident->piece->count <= OUTLINE_MAX_POINTS);
    local_pair_begin(pair, reference, incident, centre, reference_is_first);
    for (int i = 0; i < pair->count; i++) {
        pair->points[i] = vec2_add(centre, vec2_rotate(incident->piece->points[i], turn));
    }
}

// The gap along an axis is the height of the lowest corner above the edge.
static void add_axis(AxisSet *set, const LocalPair *pair, Vec2 normal, Vec2 from, Vec2 to) {
    assert(set->count < (int)COUNT_OF(set->axes));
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

void sat_find_axes(AxisSet *set, const PosedPiece *a, const PosedPiece *b) {
    assert(a->piece->normals && a->piece->count > 0 && b->piece->count > 0);
    set->count = 0;
    set->widest = set->axes;
    localise(&set->pairs[0], a, b, true);
    add_edges(set, &set->pairs[0]);
    if (a->piece->count == 1) {
        return; // a wall has no corners, and no other line can pass it
    }
    if (!b->piece->normals) {
        add_corner(set, &set->pairs[0]);
    } else {
        localise(&set->pairs[1], b, a, false);
        add_edges(set, &set->pairs[1]);
    }
}

Vec2 axis_world_normal(const Axis *axis) {
    const Vec2 normal = vec2_rotate(axis->normal, axis->pair->reference_heading);
    return axis->pair->reference_is_first ? normal : vec2_negate(normal);
}

Vec2 axis_world_point(const Axis *axis, Vec2 point) {
    const LocalPair *pair = axis->pair;
    return vec2_add(pair->reference_motion->position, vec2_rotate(point, pair->reference_heading));
}

Vec2 axis_clamp(const Axis *axis, Vec2 point) {
    const Vec2 tangent = vec2_perp(axis->normal);
    double along = vec2_dot(tangent, vec2_sub(point, axis->from));
    if (axis->pair->reference->count > 1) {
        along = real_clamp(along, 0, vec2_dot(tangent, vec2_sub(axis->to, axis->from)));
    }
    return vec2_step(axis->from, tangent, along);
}
