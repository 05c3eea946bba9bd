// A pile has thousands of pairs to put in order in every tick, which qsort is too slow for.
#pragma once

#include "core/world/index.h"

typedef struct KeyedPair {
    uint64_t key; // see lasting_key
    Candidate pair;
} KeyedPair;

// By key, and then by image. `spare` has room for as many.
void pair_sort(KeyedPair *pairs, KeyedPair *spare, size_t count);
