// The impacts and crossings of the last moments, with the bodies as they were, so that they can be
// shown for longer than the one tick in which they happened.
#pragma once

#include "base/motion.h"
#include "session/simulation.h"
#include "system/memory.h"

#define RECENT_IMPACT_SECONDS 0.4

enum { RECENT_IMPACTS_KEPT = 20000 };

typedef enum RecentKind { RECENT_IMPACT, RECENT_ENTRY, RECENT_EXIT } RecentKind;

typedef struct RecentImpact {
    double time;
    double overshoot; // what was left of its tick
    Vec2 point, normal;
    Mover movers[2]; // just before it; all zero for scenery, and for a sensor
    RecentKind kind;
} RecentImpact;

typedef struct RecentImpacts {
    ARRAY(RecentImpact) list; // about oldest first
    size_t traced;            // events of this tick's trace that it has seen
    size_t crossed;           // likewise, of its crossings
} RecentImpacts;

// Drops the old ones and any excess.
void recent_impacts_begin_tick(RecentImpacts *recent, double time);

// Adds what is new in the world's trace, which must be of CAROM_TRACE_IMPACT alone.
void recent_impacts_take(RecentImpacts *recent, const Simulation *sim);

void recent_impacts_free(RecentImpacts *recent);
