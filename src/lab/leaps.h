// A fast shot leaps a rock's width in one tick, far too quickly to see. This keeps one such tick
// for a few seconds, chosen to show what the resolver does: a miss under the discrete one, a hit
// under rewinding, and under the exact one a hit that both of those would have missed.
#pragma once

#include "base/motion.h"
#include "lab/misses.h"

// It stays at least this long, and while no other comes, at most this long.
#define LEAP_LEAST_SECONDS 2.5
#define LEAP_MOST_SECONDS 6.0

typedef struct Leap {
    carom_Resolver resolver;
    double time;   // of the impact
    Vec2 from, to; // the shot as the tick began, and where it would end if nothing stopped it
    Vec2 point;
    Mover target; // at the impact; its radius is 0 until there has been a leap
} Leap;

typedef struct Leaps {
    Leap latest;
    carom_World *before;   // the world as this tick began, with what the tick will break
    ARRAY(carom_Id) shots; // that are watched in this tick
} Leaps;

// Call these after the same functions of misses.h.
void leaps_begin_tick(Leaps *leaps, const Simulation *sim);
void leaps_end_tick(Leaps *leaps, const Simulation *sim, const Misses *misses);

// NULL if there is none to show now.
const Leap *leaps_shown(const Leaps *leaps, const Simulation *sim);

void leaps_free(Leaps *leaps);
