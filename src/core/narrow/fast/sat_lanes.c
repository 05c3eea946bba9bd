#include "core/narrow/fast/sat_lanes.h"

#include "core/narrow/piece_toi.h"

SAT_INLINE double widest_gap(const SatLanes *lanes, SatForm form) {
    Real2 widest = lanes->gaps[0];
    for (int edge = 1; edge < form.corners; edge++) {
        widest = real2_max(widest, lanes->gaps[edge]);
    }
    return real_max(widest[0], widest[1]);
}

static void keep_axis(AxisSet *set, const LocalPair *pair, int edge, double gap) {
    const Convex *polygon = pair->reference;
    Axis *axis = &set->axes[set->count++];
    *axis = (Axis){pair, polygon->normals[edge], polygon->points[edge],
                   polygon->points[edge + 1 < polygon->count ? edge + 1 : 0], gap};
    set->widest = gap > set->widest->gap ? axis : set->widest;
}

SAT_INLINE void keep(AxisSet *set, const SatLanes *lanes, SatForm form, const PosedPiece *a,
                     const PosedPiece *b) {
    local_pair_begin(&set->pairs[0], a, b, vec2x2_at(lanes->incident_centre, 0), true);
    local_pair_begin(&set->pairs[1], b, a, vec2x2_at(lanes->incident_centre, 1), false);
    for (int i = 0; i < form.corners; i++) {
        set->pairs[0].points[i] = vec2x2_at(lanes->points[i], 0);
        set->pairs[1].points[i] = vec2x2_at(lanes->points[i], 1);
    }
    // Lower than any axis that is usable, or that ties with one.
    const double level = real_min(widest_gap(lanes, form), 0) - 2 * TOUCH_SEAM;
    const unsigned axes = sat_lanes_above(lanes, form, level);
    const uint64_t edges[2] = {SAT_FIRST_LANE >> (32U - 2U * (unsigned)a->piece->count),
                               SAT_FIRST_LANE >> (32U - 2U * (unsigned)b->piece->count)};
    set->count = 0;
    set->widest = set->axes;
    // In the plain order: all of the first polygon's, and then the second's.
    for (uint64_t rest = (axes & edges[0]) | (axes >> 1U & edges[1]) << 32U; rest;
         rest &= rest - 1) {
        const int lane = __builtin_ctzll(rest) / 32;
        const int edge = __builtin_ctzll(rest) % 32 / 2;
        keep_axis(set, &set->pairs[lane], edge, lanes->gaps[edge][lane]);
    }
}

void sat_lanes_keep(AxisSet *set, const SatLanes *lanes, const PosedPiece *a, const PosedPiece *b) {
    const SatForm form = sat_form_of(a, b);
    if (form.boxes) {
        keep(set, lanes, SAT_BOXES, a, b);
    } else {
        keep(set, lanes, form, a, b);
    }
}

void sat_find_usable_axes(AxisSet *set, const PosedPiece *a, const PosedPiece *b) {
    const SatForm form = sat_form_of(a, b);
    if (form.corners) {
        SatLanes lanes;
        sat_lanes_find(&lanes, form, a, b);
        sat_lanes_keep(set, &lanes, a, b);
    } else {
        sat_find_axes(set, a, b);
    }
}
