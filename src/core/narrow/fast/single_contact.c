#include "core/narrow/fast/single_contact.h"

#include "core/narrow/fast/roots.h"
#include "core/narrow/fast/sat_lanes.h"

// A manifold gets a point for each corner that touches the edge, and for each end of the edge that
// a side touches. The sides that leave the lowest corner climb to at least the height of the next
// lowest, over at most `size`. So by either end of the edge they have climbed `inset / size` of it.
SAT_INLINE bool only_lowest_touches(const SatLanes *lanes, const Convex *reference, int edge,
                                    int lane, int count, double size) {
    const Vec2 normal = reference->normals[edge];
    const Vec2 from = reference->points[edge];
    const Vec2 to = reference->points[edge + 1 < reference->count ? edge + 1 : 0];
    int corner = 0;
    double lowest = INFINITY;
    double next = INFINITY;
    for (int i = 0; i < count; i++) {
        const double height = vec2_dot(normal, vec2_sub(vec2x2_at(lanes->points[i], lane), from));
        corner += (i - corner) * (height < lowest);
        next = real_min(next, real_max(lowest, height));
        lowest = real_min(lowest, height);
    }
    const Vec2 point = vec2x2_at(lanes->points[corner], lane);
    const double inset = real_min(vec2_cross(normal, vec2_sub(point, from)),
                                  vec2_cross(normal, vec2_sub(to, point)));
    return lowest + (next - lowest) * inset / size > TOUCH_SEAM;
}

SAT_INLINE bool is_single(SatForm form, const PosedPiece pieces[2]) {
    const Mover *a = pieces[0].mover;
    const Mover *b = pieces[1].mover;
    SatLanes lanes;
    sat_lanes_find(&lanes, form, &pieces[0], &pieces[1]);
    // If just one axis is this wide, it is the widest.
    const unsigned axes = sat_lanes_above(&lanes, form, -TOUCH_SEAM);
    if (!axes || axes & (axes - 1)) {
        return false;
    }
    const int lane = __builtin_ctz(axes) % 2;
    return only_lowest_touches(&lanes, pieces[lane].piece, __builtin_ctz(axes) / 2, lane,
                               pieces[!lane].piece->count, 2 * (a->shape.radius + b->shape.radius));
}

bool manifold_is_surely_single(const Mover *a, const Mover *b, int *steps) {
    if (!roots_surely_meet(a, b, 0)) {
        return false;
    }
    PosedPiece pieces[2];
    pose_roots(pieces, a, b);
    const SatForm form = sat_form_of(&pieces[0], &pieces[1]);
    *steps = piece_step_cost(pieces[0].piece, pieces[1].piece);
    return form.boxes ? is_single(SAT_BOXES, pieces) : form.corners && is_single(form, pieces);
}
