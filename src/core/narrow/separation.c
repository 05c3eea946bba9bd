#include "core/narrow/separation.h"

#include "core/narrow/bvh.h"
#include "core/narrow/piece_toi.h"
#include "core/narrow/sat.h"

Separation separation_of_pieces(const PosedPiece *a, const PosedPiece *b, Tracer *tracer) {
    AxisSet set;
    sat_find_axes(&set, a, b);
    const Axis *axis = set.widest;
    if (tracer) {
        tracer_add_axes(tracer, &set, 0);
        tracer_add_pieces(tracer, axis->gap > 0, 0, axis->gap);
    }
    int lowest = 0;
    for (int i = 1; i < axis->pair->count; i++) {
        lowest = axis_height(axis, i) < axis_height(axis, lowest) ? i : lowest;
    }
    const Vec2 point = axis_clamp(axis, axis->pair->points[lowest]);
    return (Separation){.gap = axis->gap,
                        .normal = axis_world_normal(axis),
                        .point = axis_world_point(axis, point),
                        .on_second = !axis->pair->reference_is_first,
                        .piece_tests = 1,
                        .pieces = {*a->piece, *b->piece}};
}

// Of two polygons that are apart, the nearest points include a corner of one of them.
static Separation distance_of_pieces(const PosedPiece *a, const PosedPiece *b, Separation found) {
    AxisSet set;
    sat_find_axes(&set, a, b);
    Separation nearest = found;
    nearest.gap = INFINITY;
    for (const Axis *axis = set.axes; axis < set.axes + set.count; axis++) {
        for (int i = 0; i < axis->pair->count; i++) {
            const Vec2 foot = axis_clamp(axis, axis->pair->points[i]);
            const Vec2 across = vec2_sub(axis->pair->points[i], foot);
            if (vec2_length(across) < nearest.gap) {
                nearest.gap = vec2_length(across);
                nearest.normal =
                    axis_world_normal(&(Axis){.pair = axis->pair, .normal = vec2_unit(across)});
                nearest.point = axis_world_point(axis, foot);
                nearest.on_second = !axis->pair->reference_is_first;
            }
        }
    }
    return nearest.gap > found.gap + TOUCH_GAP ? nearest : found;
}

typedef struct Nearest {
    Separation separation;
    bool true_distance;
} Nearest;

static void keep_nearest(BvhWalk *walk, const PosedPiece *a, const PosedPiece *b) {
    Nearest *search = walk->context;
    Separation *nearest = &search->separation;
    Separation found = separation_of_pieces(a, b, walk->tracer);
    found.piece_tests = ++nearest->piece_tests;
    if (search->true_distance && b->piece->normals && found.gap > 0 && found.gap < nearest->gap) {
        found = distance_of_pieces(a, b, found);
    }
    if (found.gap < nearest->gap) {
        *nearest = found;
        walk->margin = real_clamp(found.gap, 0, walk->margin);
    }
}

Separation separation_traced(const Mover *a, const Mover *b, double margin, Tracer *tracer) {
    if (!a->shape.compound && !b->shape.compound) {
        const Vec2 offset = vec2_sub(b->motion.position, a->motion.position);
        const Vec2 normal = vec2_unit(offset);
        return (Separation){.gap = vec2_length(offset) - a->shape.radius - b->shape.radius,
                            .normal = normal,
                            .point = vec2_step(a->motion.position, normal, a->shape.radius),
                            .piece_tests = 1};
    }
    if (!a->shape.compound) {
        const Separation seen = separation_traced(b, a, margin, tracer);
        return (Separation){.gap = seen.gap,
                            .normal = vec2_negate(seen.normal),
                            .point = seen.point,
                            .on_second = !seen.on_second,
                            .piece_tests = seen.piece_tests,
                            .pieces = {seen.pieces[1], seen.pieces[0]}};
    }
    Nearest nearest = {.separation.gap = INFINITY};
    bvh_walk(&(BvhWalk){a, b, 0, margin, keep_nearest, &nearest, tracer});
    return nearest.separation;
}

Separation separation_distance(const Mover *a, const Mover *b, double margin) {
    if (!a->shape.compound || !b->shape.compound) {
        return separation_within(a, b, margin); // a circle's axes include that of a corner
    }
    Nearest nearest = {.separation.gap = INFINITY, .true_distance = true};
    bvh_walk(&(BvhWalk){a, b, 0, margin, keep_nearest, &nearest, NULL});
    return nearest.separation;
}

Separation separation_of(const Mover *a, const Mover *b) {
    // Looking close by first saves most of the work for shapes that touch.
    const Separation close = separation_within(a, b, 0);
    return close.gap <= 0 ? close : separation_within(a, b, close.gap);
}
