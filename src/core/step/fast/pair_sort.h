// A pile has thousands of pairs to put in order in every tick, which qsort is too slow for.
#pragma once

#include "core/world/index.h"

typedef struct KeyedPair {
    uint64_t key; // see lasting_key
    Candidate pair;
} KeyedPair;

// By key, and then by image. `spare` has room for as many.
void pair_sort(KeyedPair *pairs, KeyedPair *spare, size_t count);

// In that order the bodies lie all over memory, so a loop asks for each a few turns early.
static inline void pair_prefetch_ahead(const World *world, const KeyedPair *pairs, size_t at,
                                       size_t count) {
    enum { AHEAD = 8 };
    if (at + AHEAD < count && pairs[at + AHEAD].pair.a != NO_SLOT) {
        body_prefetch(&world->bodies.items[pairs[at + AHEAD].pair.a]);
        body_prefetch(&world->bodies.items[pairs[at + AHEAD].pair.b]);
    }
}
