#include "core/narrow/manifold.h"

#include "core/narrow/bvh.h"
#include "core/narrow/fast/sat_lanes.h"
#include "core/narrow/impact_axis.h"
#include "core/narrow/tangle.h"

#include <assert.h>

// While a manifold is being made, its contacts come in twos: the ends of one stretch.
typedef struct Making {
    Manifold *manifold;
    Allocator *allocator;
    Joins joins;
    double deepest;
} Making;

static Making begin(Manifold *manifold, Allocator *allocator) {
    manifold->contacts.count = 0;
    manifold->touching = false;
    manifold->steps = 0;
    return (Making){.manifold = manifold, .allocator = allocator};
}

// Points with one normal make one stretch, even if they are on different pieces.
static void add_point(Making *making, Vec2 point, Vec2 normal) {
    Manifold *manifold = making->manifold;
    const Contact contact = {point, normal, 0, 0};
    manifold->touching = true;
    for (size_t i = 0; i < manifold->contacts.count; i += 2) {
        Contact *ends = &manifold->contacts.items[i];
        if (vec2_dot(ends->normal, normal) > 1 - 1e-14) {
            ends[0].point =
                vec2_cross(normal, vec2_sub(point, ends[0].point)) < 0 ? point : ends[0].point;
            ends[1].point =
                vec2_cross(normal, vec2_sub(point, ends[1].point)) > 0 ? point : ends[1].point;
            return;
        }
    }
    if (try_reserve(making->allocator, &manifold->contacts, manifold->contacts.count + 2)) {
        manifold->contacts.items[manifold->contacts.count++] = contact;
        manifold->contacts.items[manifold->contacts.count++] = contact;
    }
}

// Drops the second end of each stretch that has no length, and moves the rest to `origin`.
static void finish(Manifold *manifold, const Mover *a, const Mover *b, Vec2 origin) {
    assert(manifold->contacts.count % 2 == 0);
    Contact *contacts = manifold->contacts.items;
    size_t kept = 0;
    for (size_t i = 0; i < manifold->contacts.count; i += 2) {
        const Vec2 normal = contacts[i].normal;
        const Vec2 ends[2] = {contacts[i].point, contacts[i + 1].point};
        const int count = vec2_cross(normal, vec2_sub(ends[1], ends[0])) > TOUCH_GAP ? 2 : 1;
        for (int end = 0; end < count; end++) {
            contacts[kept] = contact_between(a, b, ends[end], normal);
            contacts[kept++].point = vec2_add(ends[end], origin);
        }
    }
    manifold->contacts.count = kept;
}

// The greatest height that touches. Shapes that started overlapped touch only where deepest.
static double touching_height(double gap) {
    return (gap < -TOUCH_TANGLE ? gap : 0) + TOUCH_GAP;
}

// A circle on a join touches the face of one piece and the corner of the next. Both are one face.
static const Axis *axis_for_circle(const AxisSet *set) {
    const Axis *best = set->widest;
    const int faces = set->pairs[0].reference->count;
    for (int i = 0; i < faces && best == &set->axes[faces]; i++) {
        best = set->axes[i].gap >= real_min(best->gap, 0) - TOUCH_GAP ? &set->axes[i] : best;
    }
    return best;
}

static void touch_circle(Making *making, const Axis *axis) {
    const Vec2 point = vec2_step(axis->pair->points[0], axis->normal, -axis->pair->radius);
    add_point(making, axis_world_point(axis, point), axis_world_normal(axis));
}

// Follows an edge of the incident piece from one corner towards the other, as far as the first
// place that lies over the axis's own edge.
static void touch_clipped(Making *making, const Axis *axis, Vec2 corner, Vec2 other) {
    const Vec2 foot = axis_clamp(axis, corner);
    const double beyond = vec2_cross(axis->normal, vec2_sub(foot, corner));
    const double length = vec2_cross(axis->normal, vec2_sub(other, corner));
    const double share = fabs(beyond) > TOUCH_GAP ? beyond / length : 0;
    if (share >= 0 && share <= 1 &&
        vec2_dot(axis->normal, vec2_sub(vec2_lerp(corner, other, share), foot)) <=
            touching_height(axis->gap)) {
        add_point(making, axis_world_point(axis, foot), axis_world_normal(axis));
    }
}

static void touch_polygon(Making *making, const Axis *axis) {
    const LocalPair *pair = axis->pair;
    const double height = touching_height(axis->gap);
    for (int i = 0, before = pair->count - 1; i < pair->count; before = i++) {
        if (real_min(axis_height(axis, before), axis_height(axis, i)) <= height) {
            touch_clipped(making, axis, pair->points[before], pair->points[i]);
            touch_clipped(making, axis, pair->points[i], pair->points[before]);
        }
    }
}

static void touch_pieces(BvhWalk *walk, const PosedPiece *a, const PosedPiece *b) {
    Making *making = walk->context;
    AxisSet set;
    sat_find_usable_axes(&set, a, b);
    making->manifold->steps += piece_step_cost(a->piece, b->piece);
    if (set.widest->gap > TOUCH_GAP) {
        return;
    }
    making->manifold->touching = true;
    making->deepest = real_max(making->deepest, -set.widest->gap);
    const bool round = !b->piece->normals;
    if (!round && impact_corners_meet(&set)) {
        return;
    }
    const Meeting meeting = {{a, b}, &making->joins, set.widest->gap};
    const Axis *axis = round ? axis_for_circle(&set) : set.widest;
    if (surface_is_buried(&meeting, axis_world_normal(axis))) {
        axis = surface_find_axes(&set, &meeting) && !impact_corners_meet(&set) ? set.widest : NULL;
    }
    if (axis) {
        (round ? touch_circle : touch_polygon)(making, axis);
    }
}

// Works from the first shape's centre, as its TOI does.
static void touch_compound(Making *making, Mover a, Mover b) {
    Manifold *manifold = making->manifold;
    const Vec2 origin = a.motion.position;
    a.motion.position = (Vec2){0, 0};
    b.motion.position = vec2_sub(b.motion.position, origin);
    bvh_walk(&(BvhWalk){&a, &b, 0, TOUCH_GAP, touch_pieces, making, NULL});
    if (making->deepest > TOUCH_TANGLE && tangle_applies(a.shape, b.shape, &making->joins)) {
        const Tangle tangle = tangle_of(&a, &b, &making->joins);
        manifold->steps += tangle.steps;
        if (tangle.deepest > 0) {
            manifold->contacts.count = 0;
            add_point(making, tangle.point, tangle.normal);
        }
    }
    finish(manifold, &a, &b, origin);
}

void manifold_with_joins(Manifold *manifold, Allocator *allocator, const Mover *a, const Mover *b,
                         Joins joins) {
    Making making = begin(manifold, allocator);
    making.joins = a->shape.compound ? joins : joins_swapped(joins);
    const Vec2 offset = vec2_sub(b->motion.position, a->motion.position);
    const double reach = a->shape.radius + b->shape.radius + TOUCH_GAP;
    if (vec2_dot(offset, offset) > reach * reach) {
        return;
    }
    if (a->shape.compound) {
        touch_compound(&making, *a, *b);
    } else if (b->shape.compound) {
        touch_compound(&making, *b, *a);
        ARRAY_EACH (Contact, contact, &manifold->contacts) {
            *contact = contact_swapped(*contact);
        }
    } else {
        const Vec2 normal = vec2_unit(offset);
        add_point(&making, vec2_scale(normal, a->shape.radius), normal);
        finish(manifold, a, b, a->motion.position);
    }
}

// Only corners can touch a wall. `height` is that of the mover's centre, which is at the origin.
static void touch_wall(Making *making, Vec2 normal, double height, const Mover *mover) {
    const Vec2 lowest = mover_support(mover, vec2_negate(normal));
    const double gap = height + vec2_dot(normal, lowest);
    const Compound *compound = mover->shape.compound;
    if (gap > TOUCH_GAP) {
        return;
    }
    add_point(making, lowest, normal);
    const Vec2 heading = trig_heading(mover->motion.angle);
    for (size_t i = 0; compound && i < compound->outline.count; i++) {
        const Vec2 corner = vec2_rotate(compound->outline.items[i], heading);
        if (height + vec2_dot(normal, corner) <= touching_height(gap)) {
            add_point(making, corner, normal);
        }
    }
}

void manifold_of_walls(Manifold *manifold, Allocator *allocator, const Wall *walls, int count,
                       const Mover *mover) {
    Making making = begin(manifold, allocator);
    const Mover centred = {mover->shape, {.angle = mover->motion.angle}};
    for (const Wall *wall = walls; wall < walls + count; wall++) {
        const double height = vec2_dot(wall->normal, vec2_sub(mover->motion.position, wall->point));
        if (height <= mover->shape.radius + TOUCH_GAP) {
            touch_wall(&making, wall->normal, height, &centred);
        }
    }
    finish(manifold, &(Mover){0}, &centred, mover->motion.position);
}
