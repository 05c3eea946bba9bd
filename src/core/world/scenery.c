#include "core/world/scenery.h"

bool scenery_reserve(Scenery *scenery, Allocator *allocator, uint32_t count, size_t slots) {
    return static_tree_reserve(&scenery->tree, allocator, count) &&
           try_reserve(allocator, &scenery->places, slots) &&
           try_reserve(allocator, &scenery->removed, count);
}

void scenery_build(Scenery *scenery, Allocator *allocator, const Body *bodies, uint32_t first,
                   uint32_t end) {
    AabbArray *leaves = &scenery->tree.leaves;
    scenery->count = end - first;
    scenery->places.count = end;
    scenery->waited = 0;
    aabb_array_resize(allocator, leaves, scenery->count);
    for (uint32_t slot = first; slot < end; slot++) {
        aabb_array_put(leaves, slot - first, slot, aabb_around(mover_box(&bodies[slot].mover)));
    }
    static_tree_build(&scenery->tree);
    for (uint32_t place = 0; place < leaves->count; place++) {
        scenery->places.items[aabb_array_item(leaves, place)] = place;
    }
}

void scenery_move(Scenery *scenery, uint32_t from, uint32_t to) {
    const uint32_t place = scenery->places.items[to] = scenery->places.items[from];
    scenery->tree.leaves.items.items[place] = to;
}

void scenery_drop(Scenery *scenery, uint32_t slot) {
    aabb_array_put(&scenery->tree.leaves, scenery->places.items[slot], CAROM_NODE, AABB_EMPTY);
    scenery->count--;
}

void scenery_copy(Scenery *copy, Allocator *allocator, const Scenery *scenery) {
    copy->count = scenery->count;
    copy->waited = scenery->waited;
    copy->removed.count = 0;
    if (scenery->count) {
        static_tree_copy(&copy->tree, allocator, &scenery->tree);
        try_copy(allocator, &copy->places, &scenery->places);
        try_copy(allocator, &copy->removed, &scenery->removed);
    }
}

size_t scenery_memory(const Scenery *scenery) {
    return static_tree_memory(&scenery->tree) + array_bytes(&scenery->places) +
           array_bytes(&scenery->removed);
}

void scenery_free(Scenery *scenery, Allocator *allocator) {
    static_tree_free(&scenery->tree, allocator);
    array_release(allocator, &scenery->places);
    array_release(allocator, &scenery->removed);
}
