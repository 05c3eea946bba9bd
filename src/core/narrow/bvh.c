#include "core/narrow/bvh.h"

#include <assert.h>
#include <float.h>

typedef struct Side {
    const Mover *mover;
    Vec2 heading;
    BvhNode circle; // stands in for the BVH of a shape that has none
} Side;

// A node's circle in the world. Its centre swings on an arc; this follows the tangent instead, and
// the radius is widened by as much as the two can differ.
typedef struct Volume {
    const BvhNode *node;
    Vec2 centre, velocity;
    double radius;
} Volume;

static inline Volume volume_of(const Side *side, int index, double seconds) {
    const Motion *motion = &side->mover->motion;
    const Compound *compound = side->mover->shape.compound;
    const BvhNode *node = compound ? &compound->nodes.items[index] : &side->circle;
    const Vec2 arm = vec2_rotate(node->centre, side->heading);
    const double spin = trig_radians(motion->spin);
    const double turn = spin * seconds;
    return (Volume){node, vec2_add(motion->position, arm),
                    vec2_step(motion->velocity, vec2_perp(arm), spin),
                    node->radius + turn * turn / 2 * vec2_taxicab(arm)};
}

// 0 if they are parting. Which it is cannot be predicted, so this has no branch.
static inline double nearest_time(Vec2 offset, Vec2 velocity) {
    const double approach = -vec2_dot(offset, velocity);
    return (approach + fabs(approach)) / 2 / (vec2_dot(velocity, velocity) + DBL_MIN);
}

static bool come_close(const BvhWalk *walk, const Volume *a, const Volume *b) {
    const Vec2 offset = vec2_sub(b->centre, a->centre);
    const Vec2 velocity = vec2_sub(b->velocity, a->velocity);
    const double when =
        walk->seconds > 0 ? real_min(nearest_time(offset, velocity), walk->seconds) : 0;
    const Vec2 nearest = vec2_step(offset, velocity, when);
    const double reach = a->radius + b->radius + walk->margin;
    const bool close = vec2_dot(nearest, nearest) <= reach * reach;
    if (walk->tracer) {
        tracer_add_nodes(walk->tracer, (const BvhNode *[]){a->node, b->node},
                         (double[]){a->radius, b->radius}, vec2_length(nearest), walk->seconds,
                         !close);
    }
    return close;
}

static int nearer_of(const Volume children[2], Vec2 point) {
    const Vec2 middle = vec2_lerp(children[0].centre, children[1].centre, 0.5);
    return vec2_dot(vec2_sub(point, middle), vec2_sub(children[1].centre, middle)) > 0;
}

static PosedPiece piece_of(const Side *side, const Volume *leaf) {
    return (PosedPiece){&leaf->node->piece, side->mover, side->heading};
}

static void descend(BvhWalk *walk, const Side sides[2], const Volume *a, const Volume *b) {
    if (!come_close(walk, a, b)) {
        return; // which throws away everything under them
    }
    if (!a->node->first_child && !b->node->first_child) {
        const PosedPiece pieces[2] = {piece_of(&sides[0], a), piece_of(&sides[1], b)};
        walk->visit(walk, &pieces[0], &pieces[1]); // the slow test
        return;
    }
    // Opening the larger node rules out more.
    const bool open_a = a->node->first_child && (!b->node->first_child || a->radius >= b->radius);
    const int first_child = (open_a ? a : b)->node->first_child;
    const Side *side = &sides[open_a ? 0 : 1];
    const Volume children[2] = {volume_of(side, first_child, walk->seconds),
                                volume_of(side, first_child + 1, walk->seconds)};
    // The nearer child goes first, since what is found there may rule out the other.
    const int nearer = nearer_of(children, (open_a ? b : a)->centre);
    for (int i = 0; i < 2 && walk->margin >= 0; i++) {
        const Volume *child = &children[(nearer + i) % 2];
        descend(walk, sides, open_a ? child : a, open_a ? b : child);
    }
}

static Side side_of(const Mover *mover) {
    static const Vec2 origin = {0, 0};
    const double radius = mover->shape.radius;
    return (Side){mover,
                  trig_heading(mover->motion.angle),
                  {.radius = radius, .piece = {&origin, NULL, 1, radius}}};
}

void bvh_walk(BvhWalk *walk) {
    assert((walk->a->shape.compound || walk->b->shape.compound) && walk->margin >= 0);
    const Side sides[2] = {side_of(walk->a), side_of(walk->b)};
    const Volume a = volume_of(&sides[0], 0, walk->seconds);
    const Volume b = volume_of(&sides[1], 0, walk->seconds);
    descend(walk, sides, &a, &b);
}
