// The world's spatial index: a broad phase over its active bodies, by slot, and the scenery's tree
// beside it. This is the one place that searches across wrapped edges: a box that pokes out of the
// arena also looks where its periodic images fall.
#pragma once

#include "core/broad/broad.h"
#include "core/world/world.h"

#define NO_SLOT UINT32_MAX

// Two slots whose boxes meet, when the second body is taken from the image given. Two bodies that
// fail body_may_meet never make one.
typedef struct Candidate {
    uint32_t a, b;
    PeriodicImage image;
} Candidate;

typedef ARRAY(Candidate) CandidateList;

// What the boxes are known to hold.
typedef enum Coverage {
    COVERS_NOTHING,
    COVERS_PRESENT, // the bodies as they are now, but for any that were added since the build
    COVERS_PATHS,   // each body to the end of its path segment, as the exact tick needs
} Coverage;

typedef struct Index {
    Broad broad;
    AabbList boxes; // of the active bodies; the caller fills them before a build
    Aabb extent;    // around them all, when the arena wraps
    Coverage coverage;
    CandidateList candidates; // the answer to the last search for pairs
    CandidateList neighbours; // working memory for neighbours.c
    bool found_neighbours;    // since the build, so removing scenery may change other pairs' TOIs
} Index;

void index_free(Index *index);

// Builds the broad phase from `boxes`.
void index_build(Index *index, const Arena *arena);

// Finds every pair, straight after a build. False if that passed one of the broad phase's limits.
bool index_find_pairs(Index *index, const World *world);

void index_move(Index *index, const Arena *arena, uint32_t slot, Aabb box);

// Adds to `found` a candidate of the asker and each other slot whose box meets this one. The asker
// is an active body, or NO_SLOT.
void index_search(Index *index, const World *world, uint32_t asker, Aabb box, CandidateList *found);

// Gives a body a new box, and adds its candidates to those of the index. A pair with an unplanned
// body is left for that one to find, when both boxes are new.
void index_follow(Index *index, const World *world, uint32_t slot, Aabb box);

// The same pair with the lower id first, which is the order that every TOI is found in.
static inline Candidate candidate_by_id(const World *world, Candidate pair) {
    // By arithmetic, since a branch here would be guessed wrongly half the time.
    const bool swapped = world->bodies.items[pair.a].id > world->bodies.items[pair.b].id;
    const uint32_t swap = (pair.a ^ pair.b) * swapped;
    const int sign = 1 - 2 * swapped;
    return (Candidate){pair.a ^ swap,
                       pair.b ^ swap,
                       {(int8_t)(sign * pair.image.across), (int8_t)(sign * pair.image.down)}};
}
