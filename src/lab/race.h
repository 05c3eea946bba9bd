// Gives the same boxes to several broad phases, times each, and checks that they agree.
#pragma once

#include "broad/broad.h"
#include "lab/series.h"

// A method that needs more checks than this for one tick is too slow to run in a window.
#define RACE_CHECK_LIMIT UINT64_C(60000000)

enum { RACE_ALL = (1U << BROAD_KINDS) - 1 };

// One method, and how it did the last time that it ran.
typedef struct Runner {
    Broad broad;
    PairList pairs;
    double seconds;     // to build and find all pairs
    uint64_t signature; // of the set of pairs, whatever their order
    bool gave_up;       // at its check limit, so its pairs are incomplete
} Runner;

void runner_run(Runner *runner, BroadKind kind, const BoundsList *boxes, double cell_size,
                uint64_t check_limit);
void runner_free(Runner *runner);

typedef struct Lane {
    Runner runner;
    BoundsList boxes; // its own copy, since it may sit out some ticks
    Series milliseconds;
    double debt;    // seconds spent beyond its share; it sits out until they are repaid
    bool warm;      // it ran on the last tick, so what it keeps between ticks is of use
    bool sampled;   // it has had to sit out lately
    bool disagrees; // with the grid, on any tick so far
} Lane;

typedef struct Race {
    Lane lanes[BROAD_KINDS];
    PairList checks_made; // see race_log_checks
} Race;

// Runs the lanes whose bits are set in `entrants` on the boxes of a new tick.
void race_run(Race *race, unsigned entrants, const BoundsList *boxes, double cell_size);

// Forgets times and debts, as when the scene has changed.
void race_reset(Race *race);

// Searches again with one lane's structure, and lists the first few thousand tests that it makes.
void race_log_checks(Race *race, BroadKind kind);

void race_free(Race *race);
