// Finds the hits that a classic resolver loses, by running the exact one on a copy of the world.
#pragma once

#include "session/simulation.h"
#include "system/memory.h"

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
    Miss recent[MISSES_KEPT]; // miss number n is at n % MISSES_KEPT
    carom_World *shadow;
    bool shadowing; // the shadow has this tick too
    ARRAY(Catch) caught;
} Misses;

// Call it once a tick has begun. Under the exact resolver there is nothing to do.
void misses_begin_tick(Misses *misses, const Simulation *sim);

// Does about this much of the shadow's tick, and returns true if more is left.
bool misses_work(Misses *misses, uint64_t work);

// Call it when both ticks are over. It adds to the simulation's count of misses.
void misses_end_tick(Misses *misses, Simulation *sim);

void misses_free(Misses *misses);
