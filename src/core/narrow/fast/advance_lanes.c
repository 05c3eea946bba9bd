#include "core/narrow/fast/advance_lanes.h"

#include "core/memory/allocator.h"
#include "core/narrow/fast/heading_lanes.h"
#include "core/narrow/fast/piece_miss.h"
#include "core/narrow/fast/sat_lanes.h"
#include "core/narrow/piece_toi.h"

// The parts of a Drift that stay the same all through a search. The lanes are as in
// fast/sat_lanes.h.
typedef struct Steady {
    Vec2x2 velocity;            // of the incident, less that of the reference
    Real2 reference_spin, spin; // rad/s
    Real2 arm;
} Steady;

typedef struct DriftLanes {
    Vec2x2 velocity;
    Real2 spin, curvature;
} DriftLanes;

// As drift_of.
static inline DriftLanes drift_in_lanes(const Steady *steady, Vec2x2 centre, Vec2x2 heading,
                                        double seconds) {
    const Vec2x2 velocity = vec2x2_unrotate(steady->velocity, heading);
    const Real2 turning = steady->reference_spin;
    const Real2 speed = real2_sqrt(vec2x2_dot(velocity, velocity));
    const Real2 furthest = real2_sqrt(vec2x2_dot(centre, centre)) + speed * seconds;
    return (DriftLanes){{velocity.x + centre.y * turning, velocity.y - centre.x * turning},
                        steady->spin,
                        turning * turning * furthest + 2 * real2_abs(turning) * speed +
                            steady->spin * steady->spin * steady->arm};
}

// As safe_time, for one edge in each lane. It means nothing unless every corner is above the edge.
SAT_INLINE Real2 safe_times(const SatLanes *lanes, SatForm form, const DriftLanes *drift, int first,
                            int second) {
    const Vec2x2 normal =
        vec2x2_of(vec2x2_at(lanes->normals[first], 0), vec2x2_at(lanes->normals[second], 1));
    const Vec2x2 from =
        vec2x2_of(vec2x2_at(lanes->corners[first], 0), vec2x2_at(lanes->corners[second], 1));
    const Real2 centre_rise = vec2x2_dot(normal, drift->velocity);
    Real2 safe = {INFINITY, INFINITY};
    for (int i = 0; i < form.corners; i++) {
        const Vec2x2 arm = vec2x2_sub(lanes->points[i], lanes->incident_centre);
        const Real2 height = vec2x2_dot(normal, vec2x2_sub(lanes->points[i], from));
        const Real2 rise = centre_rise + drift->spin * vec2x2_cross(arm, normal);
        const Real2 sum = real2_sqrt(rise * rise + 2 * drift->curvature * height) + real2_abs(rise);
        // A corner that never falls may give 0 / 0, which real2_min passes over.
        safe = real2_min(real2_if_negative(rise, 2 * height, sum) /
                             real2_if_negative(rise, sum, drift->curvature),
                         safe);
    }
    return safe;
}

// As longest_safe_time; 0 if that has to be asked.
SAT_INLINE double longest_step(const SatLanes *lanes, SatForm form, const DriftLanes *drift,
                               double time, double seconds) {
    const unsigned clear = sat_lanes_above(lanes, form, TOUCH_GAP);
    if (clear != sat_lanes_above(lanes, form, -2 * TOUCH_SEAM)) {
        return 0; // an axis may be usable, and yet be touched
    }
    double longest = 0;
    for (unsigned a = clear & SAT_FIRST_LANE, b = clear >> 1U & SAT_FIRST_LANE; a | b;
         a &= a - 1, b &= b - 1) {
        // A lane that has run out of axes takes the last edge, and its answer is dropped.
        const unsigned last = 1U << (2U * (unsigned)form.corners - 2U);
        const Real2 safe =
            real2_if_negative(-(Real2){a, b},
                              safe_times(lanes, form, drift, __builtin_ctz(a | last) / 2,
                                         __builtin_ctz(b | last) / 2),
                              (Real2){0, 0});
        // The plain search takes the first step that is long enough. It matters which, if
        // rounding can then bring one back to the very end.
        if (real2_less(seconds - time + (Real2){0, 0}, safe) &
            ~real2_less(seconds + (Real2){0, 0}, time + safe)) {
            return 0;
        }
        longest = real_max(longest, real_max(safe[0], safe[1]));
    }
    return longest;
}

// The steps of two boxes do not read their edges, but the stop after them does.
SAT_INLINE void prefetch_edges(const Convex *piece, SatForm form) {
    if (form.boxes) {
        prefetch(piece->points);
        prefetch(piece->normals);
        prefetch(piece->normals + 3);
    }
}

SAT_INLINE Shortcut take_steps(Advance *advance, SatForm form, const PosedPiece *a,
                               const PosedPiece *b, double seconds) {
    const Motion *motions[2] = {&a->mover->motion, &b->mover->motion};
    const Vec2x2 start = vec2x2_of(motions[0]->position, motions[1]->position);
    const Vec2x2 velocity = vec2x2_of(motions[0]->velocity, motions[1]->velocity);
    const Real2 spin = {motions[0]->spin, motions[1]->spin};
    const Steady steady = {vec2x2_sub(vec2x2_swap(velocity), velocity),
                           spin * trig_radians(1),
                           (real2_swap(spin) - spin) * trig_radians(1),
                           {b->mover->shape.radius, a->mover->shape.radius}};
    prefetch_edges(a->piece, form);
    prefetch_edges(b->piece, form);
    SatLanes lanes;
    sat_lanes_fill(&lanes, form, a, b);
    const Real2 angles = {motions[0]->angle, motions[1]->angle};
    const Quadrants quadrants = quadrants_of(angles);
    Vec2x2 heading = vec2x2_of(a->heading, b->heading);
    for (;; advance->steps++) {
        const double time = advance->time;
        if (time > 0) {
            heading = headings_in(&quadrants, angles + spin * time);
        }
        const Vec2x2 position = {start.x + velocity.x * time, start.y + velocity.y * time};
        sat_lanes_measure(&lanes, form, position, heading);
        const DriftLanes drift =
            drift_in_lanes(&steady, lanes.incident_centre, heading, seconds - time);
        const double step = longest_step(&lanes, form, &drift, time, seconds);
        if (step == 0 || advance->steps == ADVANCE_MOST_STEPS) {
            break;
        }
        advance->time += step;
        if (advance->time > seconds) {
            return SHORTCUT_MISS;
        }
    }
    advance->movers[0] = mover_after(a->mover, advance->time);
    advance->movers[1] = mover_after(b->mover, advance->time);
    advance->pieces[0] = (PosedPiece){a->piece, &advance->movers[0], vec2x2_at(heading, 0)};
    advance->pieces[1] = (PosedPiece){b->piece, &advance->movers[1], vec2x2_at(heading, 1)};
    sat_lanes_keep(&advance->set, &lanes, &advance->pieces[0], &advance->pieces[1]);
    return SHORTCUT_STOPS;
}

Shortcut advance_quickly(Advance *advance, const PosedPiece *a, const PosedPiece *b,
                         double seconds) {
    const SatForm form = sat_form_of(a, b);
    if (form.boxes) {
        return take_steps(advance, SAT_BOXES, a, b, seconds);
    }
    if (advance->steps == 1 && a->piece->count > 1 && pieces_surely_miss(a, b, seconds)) {
        return SHORTCUT_MISS;
    }
    return form.corners ? take_steps(advance, form, a, b, seconds) : SHORTCUT_NONE;
}
