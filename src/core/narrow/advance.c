#include "core/narrow/advance.h"

#include "core/narrow/drift.h"
#include "core/narrow/fast/advance_lanes.h"
#include "core/narrow/impact_axis.h"

#include <assert.h>

// How long the incident piece is sure to stay above `level` on this axis; 0 if it is there and
// closing. Stops counting once the answer is no better than `to_beat`.
static double safe_time(const Axis *axis, double seconds, double level, double to_beat) {
    const Drift drift = drift_of(axis->pair, seconds);
    // Sinking adds up over a long, pressed contact, so it nearly stops well before it would show.
    const bool sunk = level < -TOUCH_DEEP && level > -TOUCH_TANGLE;
    const double sink = sunk ? TOUCH_DEEP_SINK : TOUCH_SINK;
    double safe = INFINITY;
    for (int i = 0; i < axis->pair->count && safe > to_beat; i++) {
        const double height = axis_height(axis, i) - level;
        const double rise = rise_at(axis, &drift, axis->pair->points[i]);
        if (height > TOUCH_GAP) {
            safe = real_min(safe, time_to_fall(height, rise, drift.curvature));
        } else if (rise >= -drift.least) {
            // Just bounced, or resting. Letting it sink a little keeps the step from being zero.
            const double flight = time_to_fall(0, real_max(rise, 0), drift.curvature);
            safe = real_min(safe, real_max(flight, time_to_fall(sink, 0, drift.curvature)));
        } else {
            return 0;
        }
    }
    return safe;
}

// The longest time for which any one axis proves that the pieces stay apart; 0 at an impact. More
// than `seconds` is enough.
static double longest_safe_time(const AxisSet *set, double seconds) {
    double longest = safe_time(set->widest, seconds, real_min(set->widest->gap, 0), 0);
    for (const Axis *axis = set->axes; axis < set->axes + set->count && longest <= seconds;
         axis++) {
        if (axis != set->widest && axis_is_usable(set, axis)) {
            longest = real_max(longest, safe_time(axis, seconds, real_min(axis->gap, 0), longest));
        }
    }
    return longest;
}

// The stretch of the axis's edge that the incident piece touches, and the end of it that closes
// faster.
static PieceToi touch_on(const Axis *axis, double seconds) {
    const LocalPair *pair = axis->pair;
    const Drift drift = drift_of(pair, seconds);
    Vec2 ends[2] = {{0, 0}, {0, 0}};
    double low = INFINITY;
    double high = -INFINITY;
    for (int i = 0; i < pair->count; i++) {
        if (axis_height(axis, i) <= axis->gap + TOUCH_GAP) {
            const double along = vec2_cross(axis->normal, pair->points[i]);
            ends[0] = along < low ? pair->points[i] : ends[0];
            ends[1] = along > high ? pair->points[i] : ends[1];
            low = real_min(low, along);
            high = real_max(high, along);
        }
    }
    const int faster = rise_at(axis, &drift, ends[1]) < rise_at(axis, &drift, ends[0]);
    Vec2 point = axis_clamp(axis, ends[faster]);
    if (rise_at(axis, &drift, point) >= -drift.least) {
        point = ends[faster]; // only by rounding, at the very end of the edge
    }
    return (PieceToi){.outcome = TOI_HIT,
                      .normal = axis_world_normal(axis),
                      .point = axis_world_point(axis, point),
                      .ends = {axis_world_point(axis, axis_clamp(axis, ends[0])),
                               axis_world_point(axis, axis_clamp(axis, ends[1]))}};
}

// Where corners meet and nothing favours one edge over another, they push midway between them.
static PieceToi touch_on_ties(const AxisSet *set, const Axis *chosen, double seconds) {
    Vec2 normal = {0, 0};
    Vec2 point = {0, 0};
    int ties = 0;
    for (const Axis *axis = set->axes; axis < set->axes + set->count; axis++) {
        if (impact_axes_tie(axis, chosen)) {
            const PieceToi touch = touch_on(axis, seconds);
            normal = vec2_add(normal, touch.normal);
            point = vec2_lerp(point, touch.point, 1.0 / ++ties);
        }
    }
    if (ties == 1 || vec2_length(normal) < TOUCH_GAP) {
        return touch_on(chosen, seconds);
    }
    return (PieceToi){
        .outcome = TOI_HIT, .normal = vec2_unit(normal), .point = point, .ends = {point, point}};
}

// Brings the pieces to the search's present time, and finds their axes there.
static void look(Advance *advance, const PosedPiece *a, const PosedPiece *b) {
    for (int i = 0; i < 2; i++) {
        const PosedPiece *start = i ? b : a;
        const Mover *now = &advance->movers[i];
        advance->movers[i] = mover_after(start->mover, advance->time);
        advance->pieces[i] = now->motion.angle == start->mover->motion.angle
                                 ? (PosedPiece){start->piece, now, start->heading}
                                 : posed_piece(start->piece, now);
    }
    sat_find_axes(&advance->set, &advance->pieces[0], &advance->pieces[1]);
}

// What the axes say at one time: the pieces hit now, or stay clear for `safe` seconds.
typedef struct Verdict {
    PieceToi touch;
    double safe;
} Verdict;

static inline Verdict judge(const AxisSet *set, double seconds) {
    assert(set->count > 0);
    const double safe = longest_safe_time(set, seconds);
    if (safe > 0) {
        return (Verdict){.safe = safe};
    }
    bool disputed = false;
    const Axis *axis = impact_axis(set, &disputed);
    if (disputed && axis->gap >= -TOUCH_CORNER) {
        // Two corners meet. Waiting a hair lets a face beside them, if there is one, be hit first.
        return (Verdict){.safe = safe_time(axis, seconds, -2 * TOUCH_CORNER, 0)};
    }
    return (Verdict){disputed ? touch_on_ties(set, axis, seconds) : touch_on(axis, seconds), 0};
}

// The pieces would hit on a buried edge, so ask the real surfaces instead. If they meet at none,
// one is inside the other's solid, and may yet come to one. `elapsed` is how long that has been so.
static Verdict judge_surfaces(Advance *advance, const Meeting *meeting, double seconds,
                              double elapsed) {
    if (surface_find_axes(&advance->set, meeting)) {
        return judge(&advance->set, seconds);
    }
    const Mover *a = &advance->movers[0];
    const Mover *b = &advance->movers[1];
    const double turning = mover_rim_speed(a) + mover_rim_speed(b);
    if (turning == 0 && -meeting->gap > 2 * real_min(a->shape.radius, b->shape.radius)) {
        return (Verdict){.safe = INFINITY}; // it is wholly inside, and can only leave
    }
    const double speed = vec2_distance(a->motion.velocity, b->motion.velocity) + turning;
    return (Verdict){.safe = real_max(elapsed, TOUCH_SEAM / speed)};
}

PieceToi advance_convex(const PosedPiece *a, const PosedPiece *b, double seconds,
                        const Joins *joins, Tracer *tracer) {
    Advance advance;
    advance.time = 0;
    double buried_since = INFINITY;
    Verdict verdict = {0};
    for (advance.steps = 1; advance.steps <= ADVANCE_MOST_STEPS; advance.steps++) {
        // The shortcut gives the same answer, but lists no axes for a tracer.
        const Shortcut shortcut = tracer ? SHORTCUT_NONE : advance_quickly(&advance, a, b, seconds);
        if (shortcut == SHORTCUT_MISS) {
            break;
        }
        if (shortcut == SHORTCUT_NONE) {
            look(&advance, a, b);
        }
        if (tracer) {
            tracer_add_axes(tracer, &advance.set, advance.time);
        }
        const double left = seconds - advance.time;
        const Meeting meeting = {
            {&advance.pieces[0], &advance.pieces[1]}, joins, advance.set.widest->gap};
        verdict = judge(&advance.set, left);
        if (verdict.touch.outcome && joins && surface_is_buried(&meeting, verdict.touch.normal)) {
            buried_since = real_min(buried_since, advance.time);
            verdict = judge_surfaces(&advance, &meeting, left, advance.time - buried_since);
        }
        if (verdict.touch.outcome) {
            break;
        }
        if (tracer) {
            tracer_add_advance(tracer, advance.time, real_min(verdict.safe, left));
        }
        advance.time += verdict.safe;
        if (advance.time > seconds) {
            break;
        }
    }
    const bool gave_up = advance.steps > ADVANCE_MOST_STEPS;
    PieceToi result = verdict.touch;
    result.outcome = gave_up ? TOI_UNDECIDED : result.outcome;
    result.time = result.outcome ? advance.time : 0;
    result.steps = gave_up ? ADVANCE_MOST_STEPS : advance.steps;
    return result;
}
