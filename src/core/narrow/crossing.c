// Conservative advancement, as in advance.c, but in both directions: each step is as long as the
// shapes are sure to stay apart, or sure to stay overlapped.

#include "core/narrow/crossing.h"

#include "core/narrow/bvh.h"
#include "core/narrow/drift.h"

#include <assert.h>

enum { MOST_STEPS = 64 };
#define STEP_DEGREES 30.0 // the BVH prunes well only over a small turn

// Steps aim a little past the gap that counts as a crossing, or they would never quite reach it.
static double gap_aimed_at(const CrossingSearch *search) {
    return search->slack * (search->inside ? 1 : -3);
}

static bool overlaps(const CrossingSearch *search, double gap) {
    return gap < (search->inside ? 0 : -2 * search->slack);
}

// How long a point is sure to stay within `reach` of a centre; exact if its path does not curve.
// The height is (reach² - distance²) / (2·reach), which is never more than the true one.
static double time_within(Vec2 offset, Vec2 velocity, double curvature, double reach) {
    const double height = (reach * reach - vec2_dot(offset, offset)) / (2 * reach);
    return height > 0 ? time_to_fall(height, -vec2_dot(offset, velocity) / reach,
                                     curvature + vec2_dot(velocity, velocity) / reach)
                      : 0;
}

// How long a circle's centre is sure to stay less than `level` along `direction` from `from`.
static double time_short_of(const LocalPair *circle, const Drift *drift, Vec2 from, Vec2 direction,
                            double level) {
    const double room = level - vec2_dot(direction, vec2_sub(circle->points[0], from));
    return room > 0 ? time_to_fall(room, -vec2_dot(direction, drift->velocity), drift->curvature)
                    : 0;
}

// A circle overlaps a polygon while its centre is in it, beside an edge, or near a corner.
static double time_circle_overlaps(const LocalPair *circle, const Drift *drift, double level) {
    const Convex *polygon = circle->reference;
    const double reach = circle->radius + level;
    double in_polygon = INFINITY;
    double on_outline = 0;
    for (int i = 0; i < polygon->count; i++) {
        const Vec2 from = polygon->points[i];
        const Vec2 to = polygon->points[(i + 1) % polygon->count];
        const Vec2 out = polygon->normals[i];
        const Vec2 along = vec2_perp(out);
        const double beside =
            real_min(real_min(time_short_of(circle, drift, from, out, reach),
                              time_short_of(circle, drift, from, vec2_negate(out), reach)),
                     real_min(time_short_of(circle, drift, to, along, 0),
                              time_short_of(circle, drift, from, vec2_negate(along), 0)));
        const double near = time_within(vec2_sub(circle->points[0], from), drift->velocity,
                                        drift->curvature, reach);
        on_outline = real_max(on_outline, real_max(beside, near));
        in_polygon = real_min(in_polygon, time_short_of(circle, drift, from, out, 0));
    }
    return real_max(in_polygon, on_outline);
}

// How long the axis's gap is sure to stay on its side of `level`. Above, every point must stay so.
// Below, one is enough.
static double time_axis_holds(const Axis *axis, const Drift *drift, double level) {
    const bool above = axis->gap > level;
    const double side = above ? 1 : -1;
    double holds = above ? INFINITY : 0;
    for (int i = 0; i < axis->pair->count; i++) {
        const double room = side * (axis_height(axis, i) - level);
        if (room > 0) {
            const double rise = side * rise_at(axis, drift, axis->pair->points[i]);
            const double time = time_to_fall(room, rise, drift->curvature);
            holds = above ? real_min(holds, time) : real_max(holds, time);
        }
    }
    return holds;
}

// Pieces are apart while any axis separates them, and polygons overlap while none does.
static double time_pieces_hold(const AxisSet *set, double seconds, double level) {
    const bool apart = set->widest->gap > level;
    const bool round = set->pairs[0].radius > 0;
    const Drift drifts[2] = {drift_of(&set->pairs[0], seconds),
                             round ? (Drift){.spin = 0} : drift_of(&set->pairs[1], seconds)};
    if (round && !apart) {
        return time_circle_overlaps(&set->pairs[0], &drifts[0], level);
    }
    double holds = apart ? 0 : INFINITY;
    for (const Axis *axis = set->axes; axis < set->axes + set->count; axis++) {
        if (!apart || axis->gap > level) {
            const double time =
                time_axis_holds(axis, &drifts[!axis->pair->reference_is_first], level);
            holds = apart ? real_max(holds, time) : real_min(holds, time);
        }
    }
    return holds;
}

// What the pieces say at one instant.
typedef struct Step {
    const CrossingSearch *search;
    double longest;   // that the step may be
    bool overlapping; // some pair of pieces is
    double safe;      // for this long, nothing crosses
    int tests;
} Step;

// Shapes are apart until the first pair of pieces meets, and overlap until the last has parted.
static void visit_pieces(BvhWalk *walk, const PosedPiece *a, const PosedPiece *b) {
    Step *step = walk->context;
    const double level = gap_aimed_at(step->search);
    AxisSet set;
    sat_find_axes(&set, a, b);
    const bool overlapping = overlaps(step->search, set.widest->gap);
    step->overlapping |= overlapping;
    step->tests++;
    if (!step->search->inside) {
        const double safe = overlapping ? 0 : time_pieces_hold(&set, step->longest, level);
        walk->seconds = step->safe = real_min(step->safe, safe);
    } else if (overlapping) {
        step->safe = real_max(step->safe, time_pieces_hold(&set, step->longest, level));
    }
}

static Toi advance(const Mover *a, const Mover *b, const CrossingSearch *search, double from,
                   double until) {
    const double spin = real_max(fabs(a->motion.spin), fabs(b->motion.spin));
    const double slice = spin > 0 && !search->inside ? STEP_DEGREES / spin : INFINITY;
    Toi toi = {.outcome = TOI_UNDECIDED, .time = from};
    for (int i = 0; i < MOST_STEPS; i++) {
        const Mover now[2] = {mover_after(a, toi.time), mover_after(b, toi.time)};
        const double left = until - toi.time;
        Step step = {.search = search, .longest = real_min(slice, left)};
        step.safe = search->inside ? 0 : step.longest;
        bvh_walk(&(BvhWalk){&now[0], &now[1], step.safe, TOUCH_GAP, visit_pieces, &step, NULL});
        toi.steps += 1 + step.tests;
        if (step.overlapping != search->inside) {
            toi.outcome = TOI_HIT;
            break;
        }
        if (!(step.safe < left)) {
            toi.outcome = TOI_MISS;
            break;
        }
        toi.time = real_min(toi.time + step.safe, until);
    }
    return toi;
}

static Toi crossing_of_circles(Vec2 offset, Vec2 velocity, double radii,
                               const CrossingSearch *search) {
    const double reach = real_max(radii + gap_aimed_at(search), 0);
    double time = 0;
    if (overlaps(search, vec2_length(offset) - radii) == search->inside) {
        time = search->inside ? time_within(offset, velocity, 0, reach)
                              : sweep_circle(offset, velocity, reach);
    }
    return (Toi){.outcome = time <= search->seconds ? TOI_HIT : TOI_MISS, .time = time};
}

Toi crossing_find(const Mover *a, const Mover *b, CrossingSearch search) {
    assert(search.slack > 0);
    if (b->shape.compound && !a->shape.compound) {
        return crossing_find(b, a, search);
    }
    const Vec2 offset = vec2_sub(b->motion.position, a->motion.position);
    const Vec2 velocity = vec2_sub(b->motion.velocity, a->motion.velocity);
    const double radii = a->shape.radius + b->shape.radius;
    if (!a->shape.compound) {
        return crossing_of_circles(offset, velocity, radii, &search);
    }
    // Nothing can enter before the bounding circles meet, or after they have parted.
    double from = 0;
    double until = search.seconds;
    if (!search.inside) {
        const double reach = radii + TOUCH_SEAM;
        from = vec2_length(offset) <= reach ? 0 : sweep_circle(offset, velocity, reach);
        until = real_min(until, from + 2 * reach / vec2_length(velocity));
    }
    const Mover centred = {a->shape, {.angle = a->motion.angle, .spin = a->motion.spin}};
    const Mover passing = {
        b->shape, {offset, velocity, b->motion.angle, b->shape.compound ? b->motion.spin : 0}};
    return from <= until ? advance(&centred, &passing, &search, from, until) : (Toi){0};
}
