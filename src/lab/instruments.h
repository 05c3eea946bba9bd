// All that watches a session's world, and what each part has to do as a tick goes by.
#pragma once

#include "lab/boxes.h"
#include "lab/compare.h"
#include "lab/instant.h"
#include "lab/misses.h"
#include "lab/recent_impacts.h"

// What is worth measuring, because something is showing it.
typedef struct Watch {
    bool boxes;     // that the broad phase is given
    bool structure; // of the one that is running, and its pairs
    bool checks;    // likewise
    bool counts;    // of those, which need not be taken on every tick
    bool compare;   // every broad phase
    bool energy;
    bool impacts;
} Watch;

typedef struct Plots {
    Series stages[CAROM_STAGES]; // ms
    Series frame;                // ms
    Series drift;                // of the energy, as a share, summed over ticks
    size_t impacts;              // of the last whole tick
    uint64_t checks;             // likewise
    double energy;               // when it was last summed; 0 if that is not known
} Plots;

typedef struct Instruments {
    Watch watch;
    AabbArray boxes;
    Comparison comparison;
    Misses misses;
    RecentImpacts recent;
    Instant instant; // empty unless a step to an impact has just stopped
    Plots plots;
    double typical_speed; // from the energy, which bounces do not change; above 0
} Instruments;

// Gives the boxes of a tick that started now to the broad phases that are watched.
void instruments_measure(Instruments *instruments, carom_World *world, double seconds);

// Call these once a tick has begun, and when it is over. In a hurry, counts that take long are
// kept for a few ticks.
void instruments_begin_tick(Instruments *instruments, const Simulation *sim, bool hurried);
void instruments_end_tick(Instruments *instruments, const Simulation *sim);

// Call it for a world that is new, rewound or edited. A tick that was under way is not judged.
void instruments_note_change(Instruments *instruments, const carom_World *world);

void instruments_free(Instruments *instruments);
