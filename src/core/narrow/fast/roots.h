// A shortcut for toi.c. Two convex polygons are one piece each, so their BVHs have only roots, and
// the descent is a single test. Where that is sure to pass, it need not be made.
#pragma once

#include "core/narrow/fast/heading_lanes.h"
#include "core/narrow/piece_toi.h"
#include "core/narrow/sat.h"

#include <assert.h>

static inline bool shape_is_one_piece(Shape shape) {
    return shape.compound && shape.compound->nodes.count == 1;
}

// The radius of a circle about the body's centre that stays inside the root's, as bvh.c moves that:
// along a tangent, for under a radian. It may be negative.
static inline double root_core(Shape shape) {
    const BvhNode *root = shape.compound->nodes.items;
    return root->radius - 2 * vec2_taxicab(root->centre);
}

// Whether each shape is one piece, and a descent over the next `seconds` would visit them. False
// proves nothing. The shapes must be near the origin, or `seconds` 0, so that rounding is a small
// share of the radii.
static inline bool roots_surely_meet(const Mover *a, const Mover *b, double seconds) {
    if (!shape_is_one_piece(a->shape) || !shape_is_one_piece(b->shape)) {
        return false;
    }
    const Vec2 offset = vec2_sub(b->motion.position, a->motion.position);
    const Vec2 velocity = vec2_sub(b->motion.velocity, a->motion.velocity);
    const double when =
        real_clamp(-vec2_dot(offset, velocity) / vec2_dot(velocity, velocity), 0, seconds);
    const Vec2 nearest = vec2_step(offset, velocity, when);
    const double reach = (root_core(a->shape) + root_core(b->shape)) * 0.999;
    return reach > 0 && vec2_dot(nearest, nearest) < reach * reach;
}

static inline void pose_roots(PosedPiece pieces[2], const Mover *a, const Mover *b) {
    assert(a->shape.compound && b->shape.compound);
    const Vec2x2 headings = headings_of((Real2){a->motion.angle, b->motion.angle});
    pieces[0] = (PosedPiece){&a->shape.compound->nodes.items->piece, a, vec2x2_at(headings, 0)};
    pieces[1] = (PosedPiece){&b->shape.compound->nodes.items->piece, b, vec2x2_at(headings, 1)};
}
