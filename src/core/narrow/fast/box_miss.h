// A shortcut for toi.c. Most searches of two boxes end at their first step, because one axis keeps
// them apart, or parting, for all the time that there is. This takes that step roughly, in floats,
// for four pairs at once. It answers only when its errors could not matter.
#pragma once

#include "core/geometry/shape.h"

enum {
    BOX_PAIRS = 4,
    BOX_MISS_STEPS = 2, // what such a search counts: one slice, and one step
};

typedef float Float4 __attribute__((vector_size(BOX_PAIRS * sizeof(float))));

typedef struct BoxLanes {
    Float4 angle, turn; // radians: now, and the change in the time that there is
    Float4 half_width, half_height, radius;
} BoxLanes;

// A lane for each pair. The place and the path are the second box's, less the first's.
typedef struct BoxPairs {
    Float4 x, y, path_x, path_y;
    BoxLanes boxes[2];
} BoxPairs;

static inline void box_lanes_put(BoxLanes *box, int lane, const Mover *mover, double seconds) {
    box->angle[lane] = (float)trig_radians(mover->motion.angle);
    box->turn[lane] = (float)trig_radians(mover->motion.spin * seconds);
    box->half_width[lane] = (float)mover->shape.compound->half_size.x;
    box->half_height[lane] = (float)mover->shape.compound->half_size.y;
    box->radius[lane] = (float)mover->shape.radius;
}

static inline void box_pairs_put(BoxPairs *pairs, int lane, const Mover *a, const Mover *b,
                                 double seconds) {
    pairs->x[lane] = (float)(b->motion.position.x - a->motion.position.x);
    pairs->y[lane] = (float)(b->motion.position.y - a->motion.position.y);
    pairs->path_x[lane] = (float)((b->motion.velocity.x - a->motion.velocity.x) * seconds);
    pairs->path_y[lane] = (float)((b->motion.velocity.y - a->motion.velocity.y) * seconds);
    box_lanes_put(&pairs->boxes[0], lane, a, seconds);
    box_lanes_put(&pairs->boxes[1], lane, b, seconds);
}

// A bit for each pair whose search would end so. A clear bit proves nothing.
unsigned box_pairs_surely_miss(const BoxPairs *pairs);
