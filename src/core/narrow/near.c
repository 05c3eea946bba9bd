#include "core/narrow/near.h"

#include "core/narrow/bvh.h"
#include "core/narrow/fast/sat_lanes.h"
#include "core/narrow/tangle.h"

// The search of one pair. It works from the centre of a compound, as the pair's TOI does.
typedef struct NearSearch {
    NearList *list;
    Allocator *allocator;
    Joins joins;
    bool swapped; // the compound is the pair's second shape
    double deepest;
    int steps;
} NearSearch;

// `point` is on the axis's line, in the frame of its reference piece.
static void add_on_axis(NearSearch *search, const BvhWalk *walk, const Axis *axis, Vec2 point,
                        double gap) {
    const bool on_first = axis->pair->reference_is_first != search->swapped;
    const bool is_edge = axis->from.x != axis->to.x || axis->from.y != axis->to.y;
    const Vec2 normal = axis_world_normal(axis);
    const Vec2 place = axis_world_point(axis, vec2_step(point, axis->normal, on_first ? 0 : gap));
    const Contact contact = contact_between(walk->a, walk->b, place, normal);
    if (gap <= walk->margin) {
        try_push(search->allocator, search->list,
                 (NearContact){search->swapped ? contact_swapped(contact) : contact, gap,
                               is_edge ? !on_first : NEAR_NO_FACE});
    }
}

// The side of the incident piece that faces the axis: of the two at its lowest corner, the flatter.
static void facing_side(const Axis *axis, Vec2 ends[2]) {
    const LocalPair *pair = axis->pair;
    int lowest = 0;
    for (int i = 1; i < pair->count; i++) {
        lowest = axis_height(axis, i) < axis_height(axis, lowest) ? i : lowest;
    }
    const Vec2 corner = pair->points[lowest];
    const Vec2 before = pair->points[(lowest + pair->count - 1) % pair->count];
    const Vec2 after = pair->points[(lowest + 1) % pair->count];
    ends[0] = corner;
    ends[1] = vec2_dot(axis->normal, vec2_unit(vec2_sub(before, corner))) <
                      vec2_dot(axis->normal, vec2_unit(vec2_sub(after, corner)))
                  ? before
                  : after;
}

// Clips that side to the part that lies over the axis's edge, and adds its ends.
static void add_polygon(NearSearch *search, const BvhWalk *walk, const Axis *axis) {
    Vec2 ends[2];
    facing_side(axis, ends);
    const double length = vec2_cross(axis->normal, vec2_sub(axis->to, axis->from));
    const double along[2] = {vec2_cross(axis->normal, vec2_sub(ends[0], axis->from)),
                             vec2_cross(axis->normal, vec2_sub(ends[1], axis->from))};
    if (real_max(along[0], along[1]) < TOUCH_SEAM ||
        real_min(along[0], along[1]) > length - TOUCH_SEAM) {
        return; // corner to corner, where they may well slide past each other
    }
    for (int i = 0; i < 2; i++) {
        const double beyond = real_clamp(along[i], 0, length) - along[i];
        const Vec2 end =
            vec2_lerp(ends[i], ends[!i], beyond == 0 ? 0 : beyond / (along[!i] - along[i]));
        const double gap = vec2_dot(axis->normal, vec2_sub(end, axis->from));
        add_on_axis(search, walk, axis, vec2_step(end, axis->normal, -gap), gap);
    }
}

// Of flat faces, either could give the normal. That of the pair's first shape does, since it is the
// one that may be scenery.
static const Axis *best_axis(const NearSearch *search, const AxisSet *set) {
    const Axis *best = set->widest;
    for (const Axis *axis = set->axes; axis < set->axes + set->count && !search->swapped; axis++) {
        const bool ties = axis->gap >= set->widest->gap - TOUCH_GAP;
        best =
            ties && axis->pair->reference_is_first && !best->pair->reference_is_first ? axis : best;
    }
    return best;
}

static void add_pieces(BvhWalk *walk, const PosedPiece *a, const PosedPiece *b) {
    NearSearch *search = walk->context;
    AxisSet set;
    sat_find_usable_axes(&set, a, b);
    search->steps += piece_step_cost(a->piece, b->piece);
    search->deepest = real_max(search->deepest, -set.widest->gap);
    const Meeting meeting = {{a, b}, &search->joins, set.widest->gap};
    if (meeting.gap > walk->margin ||
        (surface_is_buried(&meeting, axis_world_normal(best_axis(search, &set))) &&
         !surface_find_axes(&set, &meeting))) {
        return;
    }
    const Axis *axis = best_axis(search, &set);
    if (b->piece->normals) {
        add_polygon(search, walk, axis);
    } else {
        const double height = axis->pair->radius + axis->gap;
        add_on_axis(search, walk, axis, vec2_step(axis->pair->points[0], axis->normal, -height),
                    axis->gap);
    }
}

static int add_compound(NearSearch *search, Mover a, Mover b, double margin) {
    NearList *list = search->list;
    const size_t first = list->count;
    const Vec2 origin = a.motion.position;
    a.motion.position = (Vec2){0, 0};
    b.motion.position = vec2_sub(b.motion.position, origin);
    bvh_walk(&(BvhWalk){&a, &b, 0, margin, add_pieces, search, NULL});
    const bool deep =
        search->deepest > TOUCH_TANGLE && tangle_applies(a.shape, b.shape, &search->joins);
    const Tangle tangle = deep ? tangle_of(&a, &b, &search->joins) : (Tangle){0};
    if (tangle.deepest > 0) {
        const Contact contact = contact_between(&a, &b, tangle.point, tangle.normal);
        search->steps += tangle.steps;
        list->count = first;
        try_push(search->allocator, list,
                 (NearContact){.contact = search->swapped ? contact_swapped(contact) : contact,
                               .face = NEAR_NO_FACE});
    }
    for (size_t i = first; i < list->count; i++) {
        NearContact *near = &list->items[i];
        near->contact.point = vec2_add(near->contact.point, origin);
    }
    return search->steps;
}

int near_of_pair(NearList *list, Allocator *allocator, const Mover *a, const Mover *b, Joins joins,
                 double margin) {
    const Vec2 offset = vec2_sub(b->motion.position, a->motion.position);
    const double radii = a->shape.radius + b->shape.radius;
    if (vec2_dot(offset, offset) > (radii + margin) * (radii + margin)) {
        return 0;
    }
    if (a->shape.compound || b->shape.compound) {
        NearSearch search = {list, allocator, a->shape.compound ? joins : joins_swapped(joins),
                             .swapped = !a->shape.compound};
        return add_compound(&search, search.swapped ? *b : *a, search.swapped ? *a : *b, margin);
    }
    const Vec2 normal = vec2_unit(offset);
    try_push(allocator, list,
             (NearContact){
                 .contact = {vec2_step(a->motion.position, normal, a->shape.radius), normal, 0, 0},
                 .gap = vec2_length(offset) - radii,
                 .face = NEAR_NO_FACE});
    return 0;
}

// Only corners can touch a wall.
int near_of_wall(NearList *list, Allocator *allocator, Wall wall, const Mover *mover,
                 double margin) {
    const Vec2 centre = mover->motion.position;
    const double height = vec2_dot(wall.normal, vec2_sub(centre, wall.point));
    if (height > mover->shape.radius + margin) {
        return 0;
    }
    const Compound *compound = mover->shape.compound;
    const Vec2 heading = trig_heading(compound ? mover->motion.angle : 0);
    for (size_t i = 0; i < (compound ? compound->outline.count : 1); i++) {
        const Vec2 arm = compound ? vec2_rotate(compound->outline.items[i], heading)
                                  : vec2_scale(wall.normal, -mover->shape.radius);
        const double gap = height + vec2_dot(wall.normal, arm);
        const Vec2 foot = vec2_step(vec2_add(centre, arm), wall.normal, -gap);
        const Contact contact = {foot, wall.normal, 0, compound ? vec2_cross(arm, wall.normal) : 0};
        if (gap <= margin) {
            try_push(allocator, list, (NearContact){contact, gap, 0});
        }
    }
    return compound != NULL;
}

static Vec2 point_on(const NearContact *near, int side) {
    return vec2_step(near->contact.point, near->contact.normal, side ? near->gap : 0);
}

// The gap is the height of a point of one body over a line of the other: see drift.h. A line
// between two round things may be taken as one that does not turn.
double near_curvature(const NearContact *near, const Mover *a, const Mover *b) {
    const Mover *const movers[2] = {a, b};
    double curvature = 0;
    for (int side = 0; side < 2; side++) {
        const Motion *motion = &movers[side]->motion;
        const Mover *other = movers[!side];
        const Vec2 out = vec2_scale(near->contact.normal, side ? -1 : 1);
        const Vec2 point = point_on(near, side);
        const double spin = movers[side]->shape.compound ? trig_radians(motion->spin) : 0;
        curvature += spin * spin * vec2_dot(out, vec2_sub(point, motion->position));
        if (near->face == side) {
            const bool round = !other->shape.compound;
            const Vec2 passing =
                round ? other->motion.velocity : motion_velocity_at(&other->motion, point);
            curvature +=
                2 * spin * vec2_cross(out, vec2_sub(passing, motion_velocity_at(motion, point))) -
                (round ? spin * spin * other->shape.radius : 0);
        }
    }
    return real_min(curvature, 0);
}
