// The index over a world's scenery: the static bodies that have settled at the end of its storage,
// where no tick visits them. See storage.h for how they get there.
#pragma once

#include "core/broad/static_tree.h"
#include "core/world/body.h"

typedef ARRAY(uint32_t) SlotList;

// Ready to use when zeroed. The rest means nothing while `count` is 0.
typedef struct Scenery {
    uint32_t count;          // of bodies
    StaticTree tree;         // its items are slots
    SlotList places;         // by slot: where the body is among the tree's leaves
    ARRAY(uint32_t) removed; // the ids of those that wait for storage_compact; it has room for all
    uint64_t waited;         // ticks, summed over the static bodies that have not settled
} Scenery;

// Makes room for this many bodies, in a world of so many slots. False if memory ran out.
bool scenery_reserve(Scenery *scenery, Allocator *allocator, uint32_t count, size_t slots);

// Indexes the slots from `first` up to `end`, the last of the world. There must be room.
void scenery_build(Scenery *scenery, Allocator *allocator, const Body *bodies, uint32_t first,
                   uint32_t end);

static inline Aabb scenery_box(const Scenery *scenery, uint32_t slot) {
    return aabb_array_box(&scenery->tree.leaves, scenery->places.items[slot]);
}

// As static_tree_find_pairs.
static inline bool scenery_find_pairs(const Scenery *scenery, Broad *broad, PairFilter filter) {
    return !scenery->count || static_tree_find_pairs(&scenery->tree, broad, filter);
}

// One of its bodies has gone to another slot.
void scenery_move(Scenery *scenery, uint32_t from, uint32_t to);

// Forgets a body. The nodes above it stay as large as they were.
void scenery_drop(Scenery *scenery, uint32_t slot);

// `copy` must have room.
void scenery_copy(Scenery *copy, Allocator *allocator, const Scenery *scenery);

size_t scenery_memory(const Scenery *scenery);
void scenery_free(Scenery *scenery, Allocator *allocator);
