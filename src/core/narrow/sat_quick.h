// A shortcut for sat.c, which covers two small polygons and gives the same bits.
//
// Each polygon is the reference once, and the sums are the same both times. So they are done side
// by side, in the two lanes of a vector register: the first lane has the first polygon as the
// reference, and the second has the second.
#pragma once

#include "base/real2.h"
#include "core/narrow/sat.h"

enum { SAT_BOX_CORNERS = 4, SAT_MOST_CORNERS = 8 };

// For a function that takes a count of corners: its loops unroll where that is a constant.
#define SAT_UNROLLED static inline __attribute__((always_inline))

typedef struct SatLanes {
    // The references. One with too few corners repeats its last, which changes no least height.
    Vec2x2 corners[SAT_MOST_CORNERS], normals[SAT_MOST_CORNERS];

    // What sat_lanes_measure finds, as in a LocalPair and its axes.
    Vec2x2 incident_centre;
    Vec2x2 points[SAT_MOST_CORNERS];
    Real2 gaps[SAT_MOST_CORNERS];
} SatLanes;

// How many corners the lanes need for these pieces; 0 if the shortcut does not cover them.
static inline int sat_lanes_needed(const Convex *a, const Convex *b) {
    const int most = a->count > b->count ? a->count : b->count;
    if (a->count == 1 || !b->normals || most > SAT_MOST_CORNERS) {
        return 0;
    }
    return most > SAT_BOX_CORNERS ? most : SAT_BOX_CORNERS;
}

SAT_UNROLLED void sat_lanes_fill(SatLanes *lanes, int corners, const Convex *a, const Convex *b) {
    for (int i = 0; i < corners; i++) {
        // Every polygon has three corners.
        const int of_a = i < 3 || i < a->count ? i : a->count - 1;
        const int of_b = i < 3 || i < b->count ? i : b->count - 1;
        lanes->corners[i] = vec2x2_of(a->points[of_a], b->points[of_b]);
        lanes->normals[i] = vec2x2_of(a->normals[of_a], b->normals[of_b]);
    }
}

SAT_UNROLLED void sat_lanes_measure(SatLanes *lanes, int corners, Vec2x2 position, Vec2x2 heading) {
    const Vec2x2 turn = vec2x2_unrotate(vec2x2_swap(heading), heading);
    const Vec2x2 centre = vec2x2_unrotate(vec2x2_sub(vec2x2_swap(position), position), heading);
    lanes->incident_centre = centre;
    for (int i = 0; i < corners; i++) {
        lanes->points[i] = vec2x2_add(centre, vec2x2_rotate(vec2x2_swap(lanes->corners[i]), turn));
    }
    for (int edge = 0; edge < corners; edge++) {
        const Vec2x2 normal = lanes->normals[edge];
        const Vec2x2 from = lanes->corners[edge];
        Real2 gap = vec2x2_dot(normal, vec2x2_sub(lanes->points[0], from));
        for (int i = 1; i < corners; i++) {
            gap = real2_min(gap, vec2x2_dot(normal, vec2x2_sub(lanes->points[i], from)));
        }
        lanes->gaps[edge] = gap;
    }
}

// A bit for each axis whose gap is more than `level`: two for each edge, the first lane's lower.
// Those of repeated edges are among them.
SAT_UNROLLED unsigned sat_lanes_above(const SatLanes *lanes, int corners, double level) {
    unsigned axes = 0;
    for (int edge = corners - 1; edge >= 0; edge--) {
        axes = 4 * axes + real2_less((Real2){level, level}, lanes->gaps[edge]);
    }
    return axes;
}

#define SAT_FIRST_LANE 0x5555U // its bits in such a set

// Makes a set of what has been measured. It leaves out axes that are well short of usable: see
// impact_axis.h.
void sat_lanes_keep(AxisSet *set, const SatLanes *lanes, const PosedPiece *a, const PosedPiece *b);

// The same as sat_find_axes, for a caller who needs only the usable axes.
void sat_find_usable_axes(AxisSet *set, const PosedPiece *a, const PosedPiece *b);
