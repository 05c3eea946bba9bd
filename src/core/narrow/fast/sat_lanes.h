// A shortcut for sat.c, which covers two small polygons and gives the same bits.
//
// Each polygon is the reference once, and the sums are the same both times. So they are done side
// by side, in the two lanes of a vector register: the first lane has the first polygon as the
// reference, and the second has the second.
#pragma once

#include "base/real2.h"
#include "core/narrow/sat.h"

enum { SAT_MOST_CORNERS = 12 };

// What the lanes hold.
typedef struct SatForm {
    int corners; // of the polygon that has more; 0 if the shortcut does not cover these pieces
    bool boxes;
} SatForm;

// A function that takes a form is compiled once more for this one, with its loops unrolled.
#define SAT_BOXES ((SatForm){4, true})
#define SAT_INLINE static inline __attribute__((always_inline))

static inline SatForm sat_form_of(const PosedPiece *a, const PosedPiece *b) {
    if (shape_is_box(a->mover->shape) && shape_is_box(b->mover->shape)) {
        return SAT_BOXES;
    }
    const int most = a->piece->count > b->piece->count ? a->piece->count : b->piece->count;
    const bool covered = a->piece->count > 1 && b->piece->normals && most <= SAT_MOST_CORNERS;
    return (SatForm){covered ? most : 0, false};
}

typedef struct SatLanes {
    // The references. One with too few corners repeats its last, which changes no least height.
    Vec2x2 corners[SAT_MOST_CORNERS], normals[SAT_MOST_CORNERS];

    // What sat_lanes_measure finds, as in a LocalPair and its axes.
    Vec2x2 incident_centre;
    Vec2x2 points[SAT_MOST_CORNERS];
    Real2 gaps[SAT_MOST_CORNERS];
} SatLanes;

SAT_INLINE void sat_lanes_fill(SatLanes *lanes, SatForm form, const PosedPiece *a,
                               const PosedPiece *b) {
    if (form.boxes) {
        static const Vec2x2 normals[4] = {
            {{0, 0}, {-1, -1}}, {{1, 1}, {0, 0}}, {{0, 0}, {1, 1}}, {{-1, -1}, {0, 0}}};
        const Vec2x2 half =
            vec2x2_of(a->mover->shape.compound->half_size, b->mover->shape.compound->half_size);
        lanes->corners[0] = (Vec2x2){-half.x, -half.y};
        lanes->corners[1] = (Vec2x2){half.x, -half.y};
        lanes->corners[2] = half;
        lanes->corners[3] = (Vec2x2){-half.x, half.y};
        memcpy(lanes->normals, normals, sizeof normals);
        return;
    }
    for (int i = 0; i < form.corners; i++) {
        const int of_a = i < a->piece->count ? i : a->piece->count - 1;
        const int of_b = i < b->piece->count ? i : b->piece->count - 1;
        lanes->corners[i] = vec2x2_of(a->piece->points[of_a], b->piece->points[of_b]);
        lanes->normals[i] = vec2x2_of(a->piece->normals[of_a], b->piece->normals[of_b]);
    }
}

static inline void sat_lanes_measure_polygons(SatLanes *lanes, int corners, Vec2x2 turn) {
    for (int i = 0; i < corners; i++) {
        lanes->points[i] =
            vec2x2_add(lanes->incident_centre, vec2x2_rotate(vec2x2_swap(lanes->corners[i]), turn));
    }
    for (int edge = 0; edge < corners; edge++) {
        const Vec2x2 normal = lanes->normals[edge];
        const Vec2x2 from = lanes->corners[edge];
        Real2 gap = {INFINITY, INFINITY};
        for (int i = 0; i < corners; i++) {
            gap = real2_min(gap, vec2x2_dot(normal, vec2x2_sub(lanes->points[i], from)));
        }
        lanes->gaps[edge] = gap;
    }
}

// In its own frame a box's axes are x and y, so its gaps are those of two axis-aligned boxes. The
// other's corners differ only in their signs, and rounding treats both signs alike.
SAT_INLINE void sat_lanes_measure_boxes(SatLanes *lanes, Vec2x2 turn) {
    const Vec2x2 centre = lanes->incident_centre;
    const Vec2x2 half = lanes->corners[2];
    const Vec2x2 other = vec2x2_swap(half);
    const Vec2x2 across = {other.x * turn.x, other.x * turn.y};
    const Vec2x2 down = {-(other.y * turn.y), other.y * turn.x};
    lanes->points[0] = vec2x2_add(centre, (Vec2x2){-across.x - down.x, -across.y - down.y});
    lanes->points[1] = vec2x2_add(centre, vec2x2_sub(across, down));
    lanes->points[2] = vec2x2_add(centre, vec2x2_add(across, down));
    lanes->points[3] = vec2x2_add(centre, vec2x2_sub(down, across));
    const Vec2x2 reach = {real2_abs(across.x) + real2_abs(down.x),
                          real2_abs(across.y) + real2_abs(down.y)};
    lanes->gaps[0] = -(centre.y + reach.y) - half.y;
    lanes->gaps[1] = centre.x - reach.x - half.x;
    lanes->gaps[2] = centre.y - reach.y - half.y;
    lanes->gaps[3] = -(centre.x + reach.x) - half.x;
}

SAT_INLINE void sat_lanes_measure(SatLanes *lanes, SatForm form, Vec2x2 position, Vec2x2 heading) {
    const Vec2x2 turn = vec2x2_unrotate(vec2x2_swap(heading), heading);
    lanes->incident_centre = vec2x2_unrotate(vec2x2_sub(vec2x2_swap(position), position), heading);
    if (form.boxes) {
        sat_lanes_measure_boxes(lanes, turn);
    } else {
        sat_lanes_measure_polygons(lanes, form.corners, turn);
    }
}

// Both of those, for the pieces as they stand.
SAT_INLINE void sat_lanes_find(SatLanes *lanes, SatForm form, const PosedPiece *a,
                               const PosedPiece *b) {
    sat_lanes_fill(lanes, form, a, b);
    sat_lanes_measure(lanes, form, vec2x2_of(a->mover->motion.position, b->mover->motion.position),
                      vec2x2_of(a->heading, b->heading));
}

// A bit for each axis whose gap is more than `level`: two for each edge, the first lane's lower.
// Those of repeated edges are among them.
SAT_INLINE unsigned sat_lanes_above(const SatLanes *lanes, SatForm form, double level) {
    unsigned axes = 0;
    for (int edge = form.corners - 1; edge >= 0; edge--) {
        axes = 4 * axes + real2_less((Real2){level, level}, lanes->gaps[edge]);
    }
    return axes;
}

#define SAT_FIRST_LANE 0x55555555U // its bits in such a set

// Makes a set of what has been measured. It leaves out axes that are well short of usable: see
// impact_axis.h.
void sat_lanes_keep(AxisSet *set, const SatLanes *lanes, const PosedPiece *a, const PosedPiece *b);

// The same as sat_find_axes, for a caller who needs only the usable axes.
void sat_find_usable_axes(AxisSet *set, const PosedPiece *a, const PosedPiece *b);
