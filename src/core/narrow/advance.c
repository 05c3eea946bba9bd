#include "core/narrow/advance.h"

#include "core/narrow/drift.h"
#include "core/narrow/impact_axis.h"

enum { MOST_STEPS = 200 };

// How long the incident piece is sure to stay above `level` on this axis; 0 if it is there and
// closing. Stops counting once the answer is no better than `to_beat`.
static double safe_time(const Axis *axis, const Drift *drift, double level, double to_beat) {
    // Sinking adds up over a long, pressed contact, so it all but stops before it can be seen.
    const bool sunk = level < -TOUCH_DEEP && level > -TOUCH_TANGLE;
    const double sink = sunk ? TOUCH_DEEP_SINK : TOUCH_SINK;
    double safe = INFINITY;
    for (int i = 0; i < axis->pair->count && safe > to_beat; i++) {
        const double height = axis_height(axis, i) - level;
        const double rise = rise_at(axis, drift, axis->pair->points[i]);
        if (height > TOUCH_GAP) {
            safe = real_min(safe, time_to_fall(height, rise, drift->curvature));
        } else if (rise >= -drift->least) {
            // Just bounced, or resting. Letting it sink a little keeps the step from being zero.
            const double flight = time_to_fall(0, real_max(rise, 0), drift->curvature);
            safe = real_min(safe, real_max(flight, time_to_fall(sink, 0, drift->curvature)));
        } else {
            return 0;
        }
    }
    return safe;
}

static const Drift *drift_for(const Axis *axis, const Drift drifts[2]) {
    return &drifts[axis->pair->reference_is_first ? 0 : 1];
}

// The longest time that any axis vouches for; 0 at an impact. `enough` ends the search early.
static double longest_safe_time(const AxisSet *set, const Drift drifts[2], double enough) {
    const Axis *widest = set->widest;
    double longest = safe_time(widest, drift_for(widest, drifts), real_min(widest->gap, 0), 0);
    for (const Axis *axis = set->axes; axis < set->axes + set->count && longest <= enough; axis++) {
        if (axis != widest && axis_is_usable(set, axis)) {
            const double level = real_min(axis->gap, 0);
            longest = real_max(longest, safe_time(axis, drift_for(axis, drifts), level, longest));
        }
    }
    return longest;
}

// The stretch of the axis's edge that the incident piece touches, and the end of it that closes
// faster.
static PieceToi touch_on(const Axis *axis, const Drift *drift) {
    const LocalPair *pair = axis->pair;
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
    const int faster = rise_at(axis, drift, ends[1]) < rise_at(axis, drift, ends[0]);
    Vec2 point = axis_clamp(axis, ends[faster]);
    if (rise_at(axis, drift, point) >= -drift->least) {
        point = ends[faster]; // only by rounding, at the very end of the edge
    }
    return (PieceToi){.outcome = TOI_HIT,
                      .normal = axis_world_normal(axis),
                      .point = axis_world_point(axis, point),
                      .ends = {axis_world_point(axis, axis_clamp(axis, ends[0])),
                               axis_world_point(axis, axis_clamp(axis, ends[1]))}};
}

// Where corners meet and nothing favours one edge over another, they push midway between them.
static PieceToi touch_on_ties(const AxisSet *set, const Axis *chosen, const Drift drifts[2]) {
    Vec2 normal = {0, 0};
    Vec2 point = {0, 0};
    int ties = 0;
    for (const Axis *axis = set->axes; axis < set->axes + set->count; axis++) {
        if (impact_axes_tie(axis, chosen)) {
            const PieceToi touch = touch_on(axis, drift_for(axis, drifts));
            normal = vec2_add(normal, touch.normal);
            point = vec2_lerp(point, touch.point, 1.0 / ++ties);
        }
    }
    if (ties == 1 || vec2_length(normal) < TOUCH_GAP) {
        return touch_on(chosen, drift_for(chosen, drifts));
    }
    return (PieceToi){
        .outcome = TOI_HIT, .normal = vec2_unit(normal), .point = point, .ends = {point, point}};
}

PieceToi advance_convex(const Convex *piece_a, const Mover *a, const Convex *piece_b,
                        const Mover *b, double seconds, Probe *probe) {
    double time = 0;
    for (int steps = 1; steps <= MOST_STEPS; steps++) {
        const Mover now[2] = {mover_after(a, time), mover_after(b, time)};
        AxisSet set;
        sat_find_axes(&set, piece_a, &now[0].motion, piece_b, &now[1].motion);
        if (probe) {
            probe_axes(probe, &set, time);
        }
        Drift drifts[2] = {drift_of(&set.pairs[0], &now[1], seconds - time)};
        if (!set.axes[set.count - 1].pair->reference_is_first) {
            drifts[1] = drift_of(&set.pairs[1], &now[0], seconds - time);
        }
        double step = longest_safe_time(&set, drifts, seconds - time);
        if (step == 0) {
            bool disputed = false;
            const Axis *axis = impact_axis(&set, &disputed);
            if (!disputed || axis->gap < -TOUCH_CORNER) {
                PieceToi touch = disputed ? touch_on_ties(&set, axis, drifts)
                                          : touch_on(axis, drift_for(axis, drifts));
                touch.time = time;
                touch.steps = steps;
                return touch;
            }
            // One of the corners may be buried in a seam. Waiting a hair lets the face beside it,
            // which knows the true normal, be hit first.
            step = safe_time(axis, drift_for(axis, drifts), -2 * TOUCH_CORNER, 0);
        }
        if (probe) {
            probe_advance(probe, time, real_min(step, seconds - time));
        }
        time += step;
        if (time > seconds) {
            return (PieceToi){.steps = steps};
        }
    }
    return (PieceToi){.outcome = TOI_UNDECIDED, .time = time, .steps = MOST_STEPS};
}
