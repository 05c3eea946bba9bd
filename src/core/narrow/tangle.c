#include "core/narrow/tangle.h"

#include "core/narrow/bvh.h"
#include "core/narrow/piece_toi.h"
#include "core/narrow/separation.h"

#include <assert.h>

// The overlaps between pieces, each weighted by its depth.
typedef struct Overlaps {
    const Joins *joins;
    double depth, deepest;
    Vec2 push, point;
    int steps;
} Overlaps;

static void add_overlap(BvhWalk *walk, const PosedPiece *a, const PosedPiece *b) {
    Overlaps *sum = walk->context;
    const Separation overlap = separation_of_pieces(a, b, NULL);
    sum->steps += piece_step_cost(a->piece, b->piece);
    const Joins *joins = sum->joins;
    if (overlap.gap < -TOUCH_TANGLE &&
        !(joins->add_neighbours && surface_is_buried_on(&(Meeting){{a, b}, joins, overlap.gap},
                                                        joins->scenery, overlap.normal))) {
        sum->depth -= overlap.gap;
        sum->deepest = real_max(sum->deepest, -overlap.gap);
        sum->push = vec2_step(sum->push, overlap.normal, -overlap.gap);
        sum->point = vec2_step(sum->point, overlap.point, -overlap.gap);
    }
}

Tangle tangle_of(const Mover *a, const Mover *b, const Joins *joins) {
    assert(a->shape.compound);
    Overlaps sum = {.joins = joins};
    bvh_walk(&(BvhWalk){a, b, 0, 0, add_overlap, &sum, NULL});
    // The two faces of a square corner agree well enough: their pushes add up to 0.71 or more.
    const bool agree = vec2_length(sum.push) > 0.7 * sum.depth;
    const Vec2 centres = vec2_sub(b->motion.position, a->motion.position);
    return (Tangle){.deepest = sum.deepest,
                    .normal = vec2_unit(agree ? sum.push : centres),
                    .point = agree ? vec2_scale(sum.point, 1 / sum.depth)
                                   : vec2_step(a->motion.position, centres, 0.5),
                    .steps = sum.steps};
}
