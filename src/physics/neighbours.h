// The broad phase as physics sees it. This is the one place that finds pairs across wrapped edges:
// a box that pokes out of the arena also searches where its copies fall.
#pragma once

#include "broad/broad.h"
#include "physics/arena.h"

// Two slots whose boxes meet, when the second body is taken from the copy given.
typedef struct Candidate {
    uint32_t a, b;
    Copy copy;
} Candidate;

typedef struct Neighbours {
    Broad broad;
    BoundsList boxes;            // by slot, as they were at the last build; the caller fills them
    ARRAY(Candidate) candidates; // the answer to the last search
    PairList found;
    Bounds extent; // around every box, when the arena wraps
} Neighbours;

void neighbours_free(Neighbours *neighbours);

// Builds the broad phase from `boxes` and finds every pair. False if it passed one of its limits.
bool neighbours_find_all(Neighbours *neighbours, const Arena *arena);

void neighbours_move(Neighbours *neighbours, uint32_t slot, Bounds box);

// Finds the pairs of one slot, which comes first in each.
void neighbours_find(Neighbours *neighbours, const Arena *arena, uint32_t slot, Bounds box);
