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

// Gives one slot or two new boxes, and finds their pairs.
void neighbours_find_moved(Neighbours *neighbours, const Arena *arena, const uint32_t *slots,
                           const Bounds *boxes, int count);
