// One search waits at every level for the level above. So many go down together, a level at a
// time, and the processor works on several at once. They find just what static_tree.c would.

#include "core/broad/static_tree.h"

enum { BATCH = 64 };

// An item's box is to be tested against the children of a node.
typedef struct Visit {
    uint32_t item, node;
} Visit;

static void visit_leaves(const StaticTree *tree, Broad *broad, const Visit *visits, size_t count) {
    for (const Visit *visit = visits; visit < visits + count && !broad_exhausted(broad); visit++) {
        const uint32_t first = visit->node * LANES;
        const Packed limits = lanes_limits(lanes_pack(broad->boxes[visit->item]));
        broad->checks += static_tree_children(tree, 0, visit->node);
        for (unsigned hits = lanes_overlap(tree->leaves.boxes.items + first, limits); hits;
             hits &= hits - 1) {
            const uint32_t leaf =
                aabb_array_item(&tree->leaves, first + (uint32_t)__builtin_ctz(hits));
            try_push(broad->allocator, &broad->pairs, (Pair){visit->item, leaf});
        }
    }
}

static void visit_level(const StaticTree *tree, Broad *broad, int level, const Visit *visits,
                        size_t count) {
    if (level == 0) {
        visit_leaves(tree, broad, visits, count);
        return;
    }
    const Packed *boxes = static_tree_level(tree, level);
    Visit below[BATCH + LANES];
    size_t waiting = 0;
    uint64_t checks = 0;
    for (const Visit *visit = visits; visit < visits + count; visit++) {
        const uint32_t first = visit->node * LANES;
        unsigned hits =
            lanes_overlap(boxes + first, lanes_limits(lanes_pack(broad->boxes[visit->item])));
        checks += static_tree_children(tree, level, visit->node);
        do { // one is always written, and kept only if it is real
            below[waiting] =
                (Visit){visit->item, first + (uint32_t)__builtin_ctz(hits | 1U << LANES)};
            waiting += hits != 0;
            hits &= hits - 1;
        } while (hits);
        if (waiting >= BATCH) {
            visit_level(tree, broad, level - 1, below, waiting);
            waiting = 0;
        }
    }
    broad->checks += checks;
    if (waiting) {
        visit_level(tree, broad, level - 1, below, waiting);
    }
}

uint32_t static_tree_pair_quickly(const StaticTree *tree, Broad *broad, uint32_t item) {
    Visit visits[BATCH];
    size_t count = 0;
    for (; count < BATCH && item < broad->count; item++) {
        visits[count++] = (Visit){item, 0};
    }
    visit_level(tree, broad, tree->top, visits, count);
    return item;
}
