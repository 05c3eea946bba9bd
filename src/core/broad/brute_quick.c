#include "core/broad/brute_quick.h"

uint32_t brute_search_quickly(Broad *broad, uint32_t asker, Aabb box, uint32_t first) {
    const uint32_t end = broad->count - (broad->count - first) % LANES;
    aabb_array_search(broad->state, first, end, &(Search){broad, asker, box});
    return end;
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
