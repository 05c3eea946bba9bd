#include "core/narrow/toi.h"

#include "core/narrow/advance.h"
#include "core/narrow/bvh.h"
#include "core/narrow/fast/roots.h"
#include "core/narrow/tangle.h"

// The BVH prunes well only over a small turn, so a long search goes slice by slice.
#define SLICE_DEGREES 30.0
enum { MOST_SLICES = 48, MOST_RETRIES = 10000 };

// Touches no further apart than this are simultaneous.
#define SAME_INSTANT 1e-10

static Contact contact_at(const PieceToi *touch, Vec2 point, const Mover *a, const Mover *b) {
    const Mover then[2] = {mover_after(a, touch->time), mover_after(b, touch->time)};
    return contact_between(&then[0], &then[1], point, touch->normal);
}

// Flat faces touch along a stretch. The push acts at its middle, unless one end closes much faster.
static Toi toi_from(const PieceToi *touch, const Mover *a, const Mover *b) {
    Toi toi = {.outcome = touch->outcome, .time = touch->time, .steps = touch->steps};
    if (touch->outcome == TOI_HIT) {
        const Contact end = contact_at(touch, touch->point, a, b);
        const Contact middle =
            contact_at(touch, vec2_lerp(touch->ends[0], touch->ends[1], 0.5), a, b);
        const bool rocking = contact_closing_speed(&middle, &a->motion, &b->motion) <=
                             contact_closing_speed(&end, &a->motion, &b->motion) / 4;
        toi.contact = rocking ? end : middle;
    }
    return toi;
}

// Several pieces that land together, such as tiles under one box, make a single stretch.
static void join_stretch(PieceToi *touch, const PieceToi *other) {
    const Vec2 ends[4] = {touch->ends[0], touch->ends[1], other->ends[0], other->ends[1]};
    for (int i = 0; i < 4; i++) {
        if (vec2_cross(touch->normal, vec2_sub(ends[i], touch->ends[0])) < 0) {
            touch->ends[0] = ends[i];
        }
        if (vec2_cross(touch->normal, vec2_sub(ends[i], touch->ends[1])) > 0) {
            touch->ends[1] = ends[i];
        }
    }
}

// A search for the first touch of two shapes.
typedef struct TouchSearch {
    const Joins *joins; // NULL if no edge counts as buried
    Tracer *tracer;
    PieceToi earliest;
    Convex pieces[2]; // that make it
    int steps;
} TouchSearch;

// Whether these pieces of two shapes hit on a buried edge.
static bool is_ghost(const PieceToi *touch, const Convex pieces[2], const Mover *a, const Mover *b,
                     const Joins *joins) {
    if (touch->outcome != TOI_HIT || !joins || !surface_has_joins(a->shape, b->shape, joins)) {
        return false;
    }
    const Mover then[2] = {mover_after(a, touch->time), mover_after(b, touch->time)};
    const PosedPiece posed[2] = {posed_piece(&pieces[0], &then[0]),
                                 posed_piece(&pieces[1], &then[1])};
    return surface_is_buried(&(Meeting){{&posed[0], &posed[1]}, joins, 0}, touch->normal);
}

// A formula serves for a circle, unless the polygon turns or the formula's hit is on a buried edge.
static PieceToi toi_of_pieces(TouchSearch *search, const PosedPiece *a, const PosedPiece *b,
                              double seconds) {
    const bool has_formula = !b->piece->normals && a->mover->motion.spin == 0;
    PieceToi found = has_formula ? sweep_convex(a, b, seconds) : (PieceToi){0};
    if (!has_formula ||
        is_ghost(&found, (Convex[]){*a->piece, *b->piece}, a->mover, b->mover, search->joins)) {
        found = advance_convex(a, b, seconds, search->joins, search->tracer);
    }
    search->steps += found.steps * piece_step_cost(a->piece, b->piece);
    return found;
}

static void keep_earliest(BvhWalk *walk, const PosedPiece *a, const PosedPiece *b) {
    TouchSearch *search = walk->context;
    PieceToi *earliest = &search->earliest;
    const PieceToi found = toi_of_pieces(search, a, b, walk->seconds);
    if (walk->tracer) {
        tracer_add_pieces(walk->tracer, found.outcome != TOI_HIT, found.time, 0);
    }
    if (found.outcome == TOI_HIT && earliest->outcome == TOI_HIT &&
        fabs(found.time - earliest->time) <= SAME_INSTANT &&
        vec2_dot(found.normal, earliest->normal) > 1 - 1e-14) {
        join_stretch(earliest, &found);
    } else if (found.outcome && (!earliest->outcome || found.time < earliest->time)) {
        *earliest = found;
        search->pieces[0] = *a->piece;
        search->pieces[1] = *b->piece;
        walk->seconds = real_min(walk->seconds, found.time + SAME_INSTANT);
    }
}

static void search_slice(TouchSearch *search, const Mover *a, const Mover *b, double seconds) {
    search->steps++;
    if (!search->tracer && roots_surely_meet(a, b, seconds)) {
        PosedPiece pieces[2];
        pose_roots(pieces, a, b);
        search->earliest = toi_of_pieces(search, &pieces[0], &pieces[1], seconds);
        search->pieces[0] = *pieces[0].piece;
        search->pieces[1] = *pieces[1].piece;
    } else {
        bvh_walk(&(BvhWalk){a, b, seconds, TOUCH_GAP, keep_earliest, search, search->tracer});
    }
}

static Toi search_slices(TouchSearch *search, const Mover *a, const Mover *b, double from,
                         double until) {
    const double spin = real_max(fabs(a->motion.spin), fabs(b->motion.spin));
    const double slice = spin > 0 ? SLICE_DEGREES / spin : INFINITY;
    PieceToi *touch = &search->earliest;
    for (int i = 0; i < MOST_SLICES; i++) {
        Mover now[2];
        mover_set_after(&now[0], a, from);
        mover_set_after(&now[1], b, from);
        if (search->tracer) {
            search->tracer->time = from;
        }
        search_slice(search, &now[0], &now[1], real_min(slice, until - from));
        if (touch->outcome || slice >= until - from) {
            touch->time = real_min(from + touch->time, until);
            touch->steps = search->steps;
            return toi_from(touch, a, b);
        }
        from += slice;
    }
    return (Toi){.outcome = TOI_UNDECIDED, .time = from, .steps = search->steps};
}

// Shapes that start tangled hit along their one normal, or not at all. False if they are not.
static bool untangle(const Mover *a, const Mover *b, double seconds, const Joins *joins, Toi *toi) {
    const Tangle tangle = tangle_of(a, b, joins);
    toi->steps += tangle.steps;
    if (tangle.deepest == 0) {
        return false;
    }
    toi->contact = contact_between(a, b, tangle.point, tangle.normal);
    if (contact_closing_speed(&toi->contact, &a->motion, &b->motion) > 0) {
        toi->outcome = TOI_HIT;
        toi->time = 0;
        return true;
    }
    // They are parting here, but may meet elsewhere. Look again when other pieces do, though not
    // before the shapes have had time to move by the depth of their overlap.
    const double speed = vec2_distance(a->motion.velocity, b->motion.velocity) +
                         mover_rim_speed(a) + mover_rim_speed(b);
    toi->time = real_max(toi->time, tangle.deepest / speed);
    toi->outcome = toi->time < seconds ? TOI_UNDECIDED : TOI_MISS;
    return true;
}

// Works from the first shape's centre, so that precision is the same all over a large arena.
static Toi toi_of_compound(const Mover *first, const Mover *second, double seconds,
                           const Joins *joins, Tracer *tracer) {
    const Vec2 origin = first->motion.position;
    const Vec2 offset = vec2_sub(second->motion.position, origin);
    const Vec2 velocity = vec2_sub(second->motion.velocity, first->motion.velocity);
    const double reach = first->shape.radius + second->shape.radius + TOUCH_SEAM;
    // Nothing can happen before the bounding circles meet, or after they have parted.
    const double from =
        vec2_dot(offset, offset) <= reach * reach ? 0 : sweep_circle(offset, velocity, reach);
    if (from > seconds) {
        return (Toi){0};
    }
    const double until = real_min(seconds, from + 2 * reach / vec2_length(velocity));

    Mover a = *first;
    Mover b = *second;
    a.motion.position = (Vec2){0, 0};
    b.motion.position = offset;
    b.motion.spin = b.shape.compound ? b.motion.spin : 0;
    TouchSearch search = {.tracer = tracer};
    Toi toi = search_slices(&search, &a, &b, from, until);
    const bool tangled = toi.outcome && from == 0 && tangle_applies(a.shape, b.shape, joins) &&
                         untangle(&a, &b, seconds, joins, &toi);
    // Few hits are on a buried edge, so only after one is every hit checked.
    if (!tangled && is_ghost(&search.earliest, search.pieces, &a, &b, joins)) {
        search = (TouchSearch){.joins = joins, .tracer = tracer, .steps = toi.steps};
        toi = search_slices(&search, &a, &b, from, until);
    }
    toi.contact.point = vec2_add(toi.contact.point, origin);
    return toi;
}

Toi toi_traced(const Mover *a, const Mover *b, double seconds, Joins joins, Tracer *tracer) {
    if (a->shape.compound) {
        return toi_of_compound(a, b, seconds, &joins, tracer);
    }
    if (!b->shape.compound) {
        return toi_of_circles(a, b, seconds);
    }
    joins = joins_swapped(joins);
    Toi swapped = toi_of_compound(b, a, seconds, &joins, tracer);
    swapped.contact = contact_swapped(swapped.contact);
    return swapped;
}

Toi toi_decide(const Mover *a, const Mover *b, double seconds, Joins joins) {
    Toi toi = toi_with_joins(a, b, seconds, joins);
    for (int i = 0; i < MOST_RETRIES && toi.outcome == TOI_UNDECIDED; i++) {
        const double from = toi.time;
        const Mover now[2] = {mover_after(a, from), mover_after(b, from)};
        toi = toi_with_joins(&now[0], &now[1], real_max(seconds - from, 0), joins);
        toi.time += from;
    }
    return toi;
}

Toi toi_of_wall(Wall wall, const Mover *mover, double seconds) {
    const Motion *motion = &mover->motion;
    const Compound *compound = mover->shape.compound;
    const double height = vec2_dot(wall.normal, vec2_sub(motion->position, wall.point));
    const double gap = height - mover->shape.radius;
    const double approach = -vec2_dot(wall.normal, motion->velocity);
    if (gap - real_max(approach, 0) * seconds > TOUCH_GAP) {
        return (Toi){0};
    }
    if (!compound) {
        const bool closing = approach > contact_least_speed(vec2_taxicab(motion->velocity));
        const double time = closing ? real_max(gap, 0) / approach : INFINITY;
        if (time > seconds) {
            return (Toi){0};
        }
        const Vec2 centre = motion_after(*motion, time).position;
        const Vec2 point = vec2_step(centre, wall.normal, -mover->shape.radius);
        return (Toi){.outcome = TOI_HIT, .time = time, .contact = {point, wall.normal, 0, 0}};
    }
    // Only corners can touch a wall first, so dents do not matter and the outline is one piece.
    const Vec2 foot = vec2_scale(wall.normal, -height);
    const Convex face = {&foot, &wall.normal, 1, 0};
    const Convex corners = {compound->outline.items, NULL, (int)compound->outline.count, 0};
    const Mover still = {0};
    const Mover centred = {mover->shape, {{0, 0}, motion->velocity, motion->angle, motion->spin}};
    const PosedPiece pieces[2] = {posed_piece(&face, &still), posed_piece(&corners, &centred)};
    const PieceToi touch = advance_convex(&pieces[0], &pieces[1], seconds, NULL, NULL);
    Toi toi = toi_from(&touch, &still, &centred);
    toi.contact.point = vec2_add(toi.contact.point, motion->position);
    return toi;
}
