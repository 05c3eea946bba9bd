#include "core/broad/fast/brute_lanes.h"

void brute_lanes_pair_all(Broad *broad) {
    for (uint32_t item = 0; item < broad->count && !broad_exhausted(broad); item++) {
        aabb_array_search(broad->state, item + 1, broad->count,
                          &(Search){broad, item, broad->boxes[item]});
    }
}

void brute_lanes_query_all(Broad *broad, uint32_t asker, Aabb box) {
    aabb_array_search(broad->state, 0, broad->count, &(Search){broad, asker, box});
}

bool brute_build(Broad *broad) {
    const bool sized = aabb_array_resize(broad->allocator, broad->state, broad->count);
    for (uint32_t item = 0; sized && item < broad->count; item++) {
        aabb_array_put(broad->state, item, item, broad->boxes[item]);
    }
    return sized;
}

bool brute_move(Broad *broad, uint32_t item, Aabb box) {
    broad->boxes[item] = box;
    aabb_array_put(broad->state, item, item, box);
    return true;
}

size_t brute_memory(const Broad *broad) {
    return aabb_array_memory(broad->state);
}

void brute_release(Broad *broad) {
    aabb_array_free(broad->allocator, broad->state);
}
