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

// Flat faces meet at the middle of their shared stretch, unless they are rocking about it.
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

static void keep_earliest(BvhWalk *walk, const PosedPiece *a, const PosedPiece *b) {
    PieceToi *earliest = walk->context;
    const PieceToi found = !b->piece->normals && walk->a->motion.spin == 0
                               ? sweep_convex(a, b, walk->seconds)
                               : advance_convex(a, b, walk->seconds, walk->tracer);
    if (walk->tracer) {
        tracer_add_pieces(walk->tracer, found.outcome != TOI_HIT, found.time, 0);
    }
    const int steps = earliest->steps + found.steps * piece_step_cost(a->piece, b->piece);
    if (found.outcome == TOI_HIT && earliest->outcome == TOI_HIT &&
        fabs(found.time - earliest->time) <= SAME_INSTANT &&
        vec2_dot(found.normal, earliest->normal) > 1 - 1e-14) {
        join_stretch(earliest, &found);
    } else if (found.outcome && (!earliest->outcome || found.time < earliest->time)) {
        *earliest = found;
        walk->seconds = real_min(walk->seconds, found.time + SAME_INSTANT);
    }
    earliest->steps = steps;
}

// `touch` starts as a miss, with the steps so far.
static void search_slice(PieceToi *touch, const Mover *a, const Mover *b, double seconds,
                         Tracer *tracer) {
    const int steps = ++touch->steps;
    if (!tracer && roots_surely_meet(a, b, seconds)) {
        const PosedPiece pieces[2] = {posed_root(a), posed_root(b)};
        *touch = advance_convex(&pieces[0], &pieces[1], seconds, NULL);
        touch->steps = steps + touch->steps * piece_step_cost(pieces[0].piece, pieces[1].piece);
    } else {
        bvh_walk(&(BvhWalk){a, b, seconds, TOUCH_GAP, keep_earliest, touch, tracer});
    }
}

static PieceToi search_slices(const Mover *a, const Mover *b, double from, double until,
                              Tracer *tracer) {
    const double spin = real_max(fabs(a->motion.spin), fabs(b->motion.spin));
    const double slice = spin > 0 ? SLICE_DEGREES / spin : INFINITY;
    PieceToi touch = {0};
    for (int i = 0; i < MOST_SLICES; i++) {
        Mover now[2];
        mover_set_after(&now[0], a, from);
        mover_set_after(&now[1], b, from);
        if (tracer) {
            tracer->time = from;
        }
        search_slice(&touch, &now[0], &now[1], real_min(slice, until - from), tracer);
        if (touch.outcome || slice >= until - from) {
            touch.time = real_min(from + touch.time, until);
            return touch;
        }
        from += slice;
    }
    return (PieceToi){.outcome = TOI_UNDECIDED, .time = from, .steps = touch.steps};
}

// Shapes that start tangled hit along their one normal, or not at all.
static void untangle(const Mover *a, const Mover *b, double seconds, Toi *toi) {
    const Tangle tangle = tangle_of(a, b);
    toi->steps += tangle.steps;
    if (tangle.deepest == 0) {
        return;
    }
    toi->contact = contact_between(a, b, tangle.point, tangle.normal);
    if (contact_closing_speed(&toi->contact, &a->motion, &b->motion) > 0) {
        toi->outcome = TOI_HIT;
        toi->time = 0;
        return;
    }
    // They are parting here, but may meet elsewhere. Look again when other pieces do, though not
    // before the shapes have had time to move by the depth of their overlap.
    const double speed = vec2_distance(a->motion.velocity, b->motion.velocity) +
                         mover_rim_speed(a) + mover_rim_speed(b);
    toi->time = real_max(toi->time, tangle.deepest / speed);
    toi->outcome = toi->time < seconds ? TOI_UNDECIDED : TOI_MISS;
}

// Works from the first shape's centre, so that precision is the same all over a large arena.
static Toi toi_of_compound(const Mover *first, const Mover *second, double seconds,
                           Tracer *tracer) {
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
    const PieceToi touch = search_slices(&a, &b, from, until, tracer);
    Toi toi = toi_from(&touch, &a, &b);
    if (touch.outcome && from == 0 && tangle_is_possible(a.shape, b.shape)) {
        untangle(&a, &b, seconds, &toi);
    }
    toi.contact.point = vec2_add(toi.contact.point, origin);
    return toi;
}

Toi toi_traced(const Mover *a, const Mover *b, double seconds, Tracer *tracer) {
    if (a->shape.compound) {
        return toi_of_compound(a, b, seconds, tracer);
    }
    if (!b->shape.compound) {
        return toi_of_circles(a, b, seconds);
    }
    Toi swapped = toi_of_compound(b, a, seconds, tracer);
    swapped.contact = contact_swapped(swapped.contact);
    return swapped;
}

Toi toi_decide(const Mover *a, const Mover *b, double seconds) {
    Toi toi = toi_of_pair(a, b, seconds);
    for (int i = 0; i < MOST_RETRIES && toi.outcome == TOI_UNDECIDED; i++) {
        const double from = toi.time;
        const Mover now[2] = {mover_after(a, from), mover_after(b, from)};
        toi = toi_of_pair(&now[0], &now[1], real_max(seconds - from, 0));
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
    const PieceToi touch = advance_convex(&pieces[0], &pieces[1], seconds, NULL);
    Toi toi = toi_from(&touch, &still, &centred);
    toi.contact.point = vec2_add(toi.contact.point, motion->position);
    return toi;
}
