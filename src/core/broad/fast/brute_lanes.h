// Brute force's tuning: a copy of the boxes that can be tested eight at a time, so that it is
// compared on equal terms with methods that do so too. It makes just the checks that brute.c would.
#pragma once

#include "core/broad/aabb_array.h"

void brute_lanes_pair_all(Broad *broad);
void brute_lanes_query_all(Broad *broad, uint32_t asker, Aabb box);

// The parts of the method that look after the copy.
#define BRUTE_LANES_PARTS                                                                          \
    .state_size = sizeof(AabbArray), .build = brute_build, .move = brute_move,                     \
    .memory = brute_memory, .release = brute_release

bool brute_build(Broad *broad);
bool brute_move(Broad *broad, uint32_t item, Aabb box);
size_t brute_memory(const Broad *broad);
void brute_release(Broad *broad);
