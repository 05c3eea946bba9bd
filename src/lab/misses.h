// Finds the hits that a classic resolver loses, by running the exact one from the same state.
#pragma once

#include "physics/physics.h"

enum { MISSES_KEPT = 64 };

typedef struct Miss {
    Vec2 point;
    double time;
} Miss;

// How often the classic resolver had one pair meet in a tick.
typedef struct Catch {
    uint64_t key; // first, so that catches sort as keys do
    size_t hits;
} Catch;

typedef struct Misses {
    uint64_t count;
    Miss recent[MISSES_KEPT]; // miss number n is at n % MISSES_KEPT
    World shadow;
    Physics exact;
    ARRAY(Catch) caught;
} Misses;

// Call these on either side of the tick. `time` is when it starts.
void misses_before(Misses *misses, const World *world, double seconds);
void misses_after(Misses *misses, const Physics *physics, double time);

void misses_free(Misses *misses);
