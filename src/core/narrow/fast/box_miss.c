#include "core/narrow/fast/box_miss.h"

#include "core/narrow/piece_toi.h"

#define TINY 1e-18F // keeps a divisor from being 0

typedef int32_t Int4 __attribute__((vector_size(sizeof(Float4)))); // all ones for true

static inline Float4 size_of(Float4 v) {
    return (Float4)((Int4)v & INT32_MAX);
}

static inline Float4 at_least_0(Float4 v) {
    return (Float4)((Int4)v & (v > 0));
}

static inline Float4 root_of(Float4 v) {
    return (Float4){sqrtf(v[0]), sqrtf(v[1]), sqrtf(v[2]), sqrtf(v[3])};
}

// Good to 1e-4, for a few turns.
static inline Float4 cosine_of(Float4 radians) {
    const Float4 turns = radians * (float)(0.5 / TRIG_PI);
    const Float4 whole = (turns + 0x1.8p23F) - 0x1.8p23F; // the sum has no room for a fraction
    const Float4 x = 0.25F - size_of(turns - whole);
    const Float4 square = x * x;
    return x * (6.281280F - 41.09526F * square + 73.58549F * (square * square));
}

// Moves the pairs on to where their searches start, which is when their bounding circles meet: see
// sweep_circle. True if a search would then have one slice, and surely look at the boxes.
static inline Int4 start_search(BoxPairs *pairs, Float4 radii) {
    const Float4 reach = radii + (float)TOUCH_SEAM;
    const Float4 travel = pairs->path_x * pairs->path_x + pairs->path_y * pairs->path_y;
    const Float4 approach = at_least_0(-(pairs->x * pairs->path_x + pairs->y * pairs->path_y));
    const Float4 miss = pairs->x * pairs->path_y - pairs->y * pairs->path_x;
    const Float4 distance = pairs->x * pairs->x + pairs->y * pairs->y;
    const Float4 from =
        at_least_0(distance - reach * reach) /
        (approach + root_of(at_least_0(travel * reach * reach - miss * miss)) + TINY);
    const Float4 nearest_at = (approach - at_least_0(approach - travel)) / (travel + TINY);
    const Float4 nearest = distance + nearest_at * (nearest_at * travel - 2 * approach);
    Int4 simple = (travel < 3.9F * radii * radii) & (nearest < 0.998F * radii * radii);
    pairs->x += pairs->path_x * from;
    pairs->y += pairs->path_y * from;
    pairs->path_x *= 1 - from;
    pairs->path_y *= 1 - from;
    for (BoxLanes *box = pairs->boxes; box < pairs->boxes + 2; box++) {
        simple &= (size_of(box->turn) < 0.5F) & (size_of(box->angle) < 16);
        box->angle += box->turn * from;
        box->turn *= 1 - from;
    }
    return simple;
}

// What one axis says, as in advance.c.
typedef struct Verdicts {
    Float4 gap;
    Int4 holds; // the boxes would come no nearer than touching, or than they are
} Verdicts;

// `apart` is how far apart the centres are along it, and `reach` how far the boxes reach from them.
// Each has the value now, and that at the end if every point keeps to its tangent.
static inline Verdicts judge_axis(const Float4 apart[2], const Float4 reach[2], Float4 bend,
                                  Float4 margin) {
    const Float4 gap = size_of(apart[0]) - reach[0];
    const Float4 same_way = (Float4)((Int4)apart[1] ^ ((Int4)apart[0] & INT32_MIN));
    return (Verdicts){gap, (size_of(apart[0]) > margin) &
                               (same_way - reach[1] + at_least_0(-gap) - bend > margin)};
}

// Judges the two axes of one box.
static inline __attribute__((always_inline)) void judge_box(Verdicts axes[2], const BoxPairs *pairs,
                                                            int side, Float4 margin) {
    const BoxLanes *own = &pairs->boxes[side];
    const BoxLanes *other = &pairs->boxes[!side];
    const Float4 quarter = (float)(TRIG_PI / 2) + (Float4){0};
    const Float4 heading[2] = {cosine_of(own->angle), cosine_of(own->angle - quarter)};
    const Float4 x = heading[0] * pairs->x + heading[1] * pairs->y;
    const Float4 y = heading[0] * pairs->y - heading[1] * pairs->x;
    const Float4 across[2] = {x, x + heading[0] * pairs->path_x + heading[1] * pairs->path_y +
                                     own->turn * y};
    const Float4 down[2] = {y, y + heading[0] * pairs->path_y - heading[1] * pairs->path_x -
                                   own->turn * x};

    const Float4 turn = pairs->boxes[1].turn - pairs->boxes[0].turn;
    const Float4 cosine = cosine_of(pairs->boxes[1].angle - pairs->boxes[0].angle);
    const Float4 sine = cosine_of(pairs->boxes[1].angle - pairs->boxes[0].angle - quarter);
    Float4 width[2];
    Float4 height[2];
    for (int end = 0; end < 2; end++) {
        const Float4 along = size_of(end ? cosine - turn * sine : cosine);
        const Float4 aslant = size_of(end ? sine + turn * cosine : sine);
        width[end] = own->half_width + other->half_width * along + other->half_height * aslant;
        height[end] = own->half_height + other->half_height * along + other->half_width * aslant;
    }

    // What the curvature of drift.h takes off.
    const Float4 travel = root_of(pairs->path_x * pairs->path_x + pairs->path_y * pairs->path_y);
    const Float4 furthest = own->radius + other->radius + travel;
    const Float4 bend = (own->turn * own->turn * furthest + turn * turn * other->radius) * 0.5F +
                        size_of(own->turn) * travel;
    axes[0] = judge_axis(across, width, bend, margin);
    axes[1] = judge_axis(down, height, bend, margin);
}

unsigned box_pairs_surely_miss(const BoxPairs *pairs) {
    BoxPairs moved = *pairs;
    const Float4 radii = moved.boxes[0].radius + moved.boxes[1].radius;
    const Float4 margin = 1e-3F + 3e-3F * radii; // over twice what the errors can add up to
    const Int4 simple = start_search(&moved, radii);
    Verdicts axes[4];
    judge_box(axes, &moved, 0, margin);
    judge_box(axes + 2, &moved, 1, margin);
    // The search is sure to use an axis that has a clear gap, or clearly the widest.
    Int4 misses = {0};
    for (int i = 0; i < 4; i++) {
        const Float4 gap = axes[i].gap - margin;
        misses |= axes[i].holds &
                  ((gap > 0) | ((gap > axes[(i + 1) % 4].gap) & (gap > axes[(i + 2) % 4].gap) &
                                (gap > axes[(i + 3) % 4].gap)));
    }
    misses &= simple & (Int4){1, 2, 4, 8};
    return (unsigned)(misses[0] | misses[1] | misses[2] | misses[3]);
}
