// A bounding volume hierarchy (BVH) over boxes that never move: a packed R-tree. It is built once,
// full and balanced, so it needs no pointers. Node i's children are boxes 8i to 8i + 7 of the level
// below, which one vector test covers.
#pragma once

#include "core/broad/aabb_array.h"

enum { STATIC_TREE_LEVELS = 11 }; // enough for any count of items

// Ready to use when zeroed.
typedef struct StaticTree {
    AabbArray leaves;
    ARRAY(Packed) nodes;                 // level by level, each padded to a whole block
    uint32_t starts[STATIC_TREE_LEVELS]; // of each level in `nodes`; the leaves are level 0
    uint32_t counts[STATIC_TREE_LEVELS];
    int top;     // the level that is a single block
    Aabb extent; // around everything
} StaticTree;

// Makes room for this many leaves. If memory runs out, the tree is left as it was.
bool static_tree_reserve(StaticTree *tree, Allocator *allocator, uint32_t count);

// To build it: reserve, resize and fill `leaves`, and call this, which puts them in a new order.
void static_tree_build(StaticTree *tree);

// Changes nothing in the tree, so threads may share one.
void static_tree_search(const StaticTree *tree, const Search *search);

// Straight after broad_find_pairs, adds (item, leaf's item) for each box of the broad phase and
// each leaf that it overlaps, under the same limits. False if it gave up at one.
bool static_tree_find_pairs(const StaticTree *tree, Broad *broad, PairFilter filter);

// `copy` must have room.
void static_tree_copy(StaticTree *copy, Allocator *allocator, const StaticTree *tree);

size_t static_tree_memory(const StaticTree *tree);
void static_tree_free(StaticTree *tree, Allocator *allocator);

// ---- For the tree's own files

static inline const Packed *static_tree_level(const StaticTree *tree, int level) {
    return level ? tree->nodes.items + tree->starts[level] : tree->leaves.boxes.items;
}

// How many boxes of this level belong to a node of the level above.
static inline uint32_t static_tree_children(const StaticTree *tree, int level, uint32_t node) {
    const uint32_t left = tree->counts[level] - node * LANES;
    return left < LANES ? left : LANES;
}

// fast/static_tree_batch.c: pairs some items from this one on, and returns the first that it has
// left.
uint32_t static_tree_pair_quickly(const StaticTree *tree, Broad *broad, uint32_t item);
