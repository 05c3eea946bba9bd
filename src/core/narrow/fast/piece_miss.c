#include "core/narrow/fast/piece_miss.h"

#include "core/narrow/drift.h"
#include "core/narrow/piece_toi.h"

#define CLEARANCE (100 * TOUCH_GAP) // far more than the search and this can differ by rounding

// The edge that a point is furthest in front of.
static int edge_facing(const Convex *polygon, Vec2 point) {
    int edge = 0;
    double highest = -INFINITY;
    for (int i = 0; i < polygon->count; i++) {
        const double height = vec2_dot(polygon->normals[i], vec2_sub(point, polygon->points[i]));
        edge += (i - edge) * (height > highest);
        highest = real_max(height, highest);
    }
    return edge;
}

// Each corner stays above a parabola that bends down, so it is enough to look at the two ends of
// that.
static bool an_edge_holds(const PosedPiece *reference, const PosedPiece *incident, double seconds) {
    const Convex *piece = incident->piece;
    const Vec2 turn = vec2_unrotate(incident->heading, reference->heading);
    const Vec2 centre =
        vec2_unrotate(vec2_sub(incident->mover->motion.position, reference->mover->motion.position),
                      reference->heading);
    const Vec2 middle = vec2_lerp(piece->points[0], piece->points[piece->count / 2], 0.5);
    const int edge = edge_facing(reference->piece, vec2_add(centre, vec2_rotate(middle, turn)));
    const Vec2 normal = reference->piece->normals[edge];
    LocalPair pair;
    local_pair_begin(&pair, reference, incident, centre, true);
    const Drift drift = drift_of(&pair, seconds);

    // The normal is turned into the incident's frame, rather than each corner out of that.
    const Vec2 up = vec2_unrotate(normal, turn);
    const Vec2 later_up = vec2_step(up, vec2_perp(up), -drift.spin * seconds);
    const Vec2x2 ups = vec2x2_of(up, later_up);
    Real2 lowest = {INFINITY, INFINITY};
    for (int i = 0; i < piece->count; i++) {
        lowest = real2_min(lowest, ups.x * piece->points[i].x + ups.y * piece->points[i].y);
    }
    const double height =
        vec2_dot(normal, vec2_sub(centre, reference->piece->points[edge])) - piece->radius;
    const double gain =
        (vec2_dot(normal, drift.velocity) - drift.curvature * seconds / 2) * seconds;
    return real_min(lowest[0], lowest[1] + gain) + height > CLEARANCE;
}

bool pieces_surely_miss(const PosedPiece *a, const PosedPiece *b, double seconds) {
    return an_edge_holds(a, b, seconds) || (b->piece->normals && an_edge_holds(b, a, seconds));
}
