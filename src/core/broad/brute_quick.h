// Brute force's tuning: the same checks, eight at a time, so that it is compared on equal terms
// with methods that do so too. Were this to return `first` at once, only the speed would change.
#pragma once

#include "core/broad/broad.h"
#include "core/broad/lanes.h"

// Searches whole blocks of items from `first` on, and returns the first item that it has left.
static inline uint32_t brute_search_quickly(Broad *broad, uint32_t asker, Aabb box,
                                            uint32_t first) {
    const Packed limits = lanes_limits(lanes_pack(box));
    const uint32_t blocks =
        broad->log.count < broad->log_limit ? 0 : (broad->count - first) / LANES;
    const uint32_t end = first + blocks * LANES;
    const Aabb *boxes = broad->boxes;
    broad->checks += end - first;
    for (; first < end; first += LANES) {
        Packed block[LANES];
        for (size_t lane = 0; lane < LANES; lane++) {
            block[lane] = lanes_pack(boxes[first + lane]);
        }
        for (unsigned hits = lanes_overlap(block, limits); hits; hits &= hits - 1) {
            try_push(broad->allocator, &broad->pairs,
                     (Pair){asker, first + (uint32_t)__builtin_ctz(hits)});
        }
    }
    return end;
}
