// Times every broad phase on one crowd, a little in each frame, on the reader's own machine.
#pragma once

#include "lab/boxes.h"
#include "lab/stopwatch.h"

#include <carom/debug.h>

enum { TIMED_METHODS = 6, TIMING_ROUNDS = 5, TIMED_SIDE = 1000 };

typedef enum Spread { SPREAD_EVEN, SPREAD_CLUSTERS, SPREAD_CROSS, SPREAD_MIXED } Spread;

// Give a zeroed one a spread and a count. Methods are in the order of carom_broad_method.
typedef struct Timing {
    Spread spread;
    int count;
    int runs;                      // so far; set it to 0 to measure again
    double seconds[TIMED_METHODS]; // the least of its rounds, since noise only ever adds
    uint64_t checks[TIMED_METHODS];
} Timing;

// The crowd's boxes at tick 0 or 1, in a square of TIMED_SIDE. The caller frees them.
AabbArray timing_boxes(const Timing *timing, int tick);

// Measures for a few milliseconds, and returns the share of the whole job that is done.
double timings_work(Timing *timings, size_t count, Stopwatch watch);

// The count beyond which `method` stays quicker than `other`, between those of the timings, which
// ascend. 0 if it is quicker at all of them, and infinity if it is not at the last.
double timings_crossover(const Timing *timings, size_t count, size_t method, size_t other);
