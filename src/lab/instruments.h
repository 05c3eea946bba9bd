// The lab's instruments, which measure a session's world as its ticks go by.
#pragma once

#include "lab/boxes.h"
#include "lab/compare.h"
#include "lab/leaps.h"
#include "lab/misses.h"
#include "lab/race.h"
#include "lab/recent_impacts.h"
#include "lab/referee.h"
#include "lab/stand_in.h"
#include "session/session.h"

// What is worth measuring, because something is showing it.
typedef struct Watch {
    bool boxes;     // that the broad phase is given
    bool structure; // of the one that is running, and its pairs
    bool checks;    // likewise
    bool counts;    // of those, which need not be taken on every tick
    bool compare;   // the structures of a page of broad phases
    bool energy;
    bool impacts;
    bool race;
} Watch;

typedef struct Plots {
    Series stages[CAROM_STAGES]; // ms
    Series frame;                // ms
    Series drift;                // of the energy, as a share, summed over ticks
    size_t impacts;              // of the last whole tick
    uint64_t checks;             // likewise
    double energy;               // when it was last summed; 0 if that is not known
} Plots;

// What a broad phase made of the search with which a tick began.
typedef struct Counts {
    const carom_BroadMethod *method;
    uint64_t checks, pairs;
    bool gave_up; // so there are more of both
} Counts;

typedef struct Instruments {
    Observer observer; // first, so that the session leads back to the rest
    Watch watch;
    StandIn stand_in;
    AabbArray boxes;
    Comparison comparison;
    Referee referee;
    Race race;
    Counts counts;     // of the running method, held for long enough to be read
    double counts_age; // s
    Misses misses;
    Leaps leaps;
    RecentImpacts recent;
    Plots plots;
    double typical_speed; // from the energy, which bounces do not change; above 0
} Instruments;

// Makes them the observer of a session that has just started. They are freed with it.
void instruments_attach(Session *session);

// Lets real time pass. Call it once a frame.
void instruments_update(Session *session, double seconds);

// Of the running method. Whatever shows a count takes it from here, so that no two differ.
Counts instruments_counts(const Session *session);

// Whether the last tick made far more checks than a sound method needs. They are then counted even
// if nothing is watching.
bool instruments_checks_are_many(const Session *session);

// NULL if the session has none.
static inline Instruments *instruments_of(const Session *session) {
    return (Instruments *)session->observer;
}

// The broad phase that the world is using, and how it did when it was last watched.
static inline const MethodStats *instruments_running(const Session *session) {
    return comparison_find(&instruments_of(session)->comparison,
                           carom_world_options(session->sim.world).broad);
}
