// Summaries of measurements.
#pragma once

#include "base/array.h"
#include "base/random.h"

typedef struct Stats {
    double mean, p50, p99, max;
} Stats;

// Sorts the samples. With none, every figure is zero.
Stats stats_of(double *samples, size_t count);

// Any number of samples in bounded memory. The mean and the maximum are exact; past 65,536 samples
// the percentiles come from a random choice of that many. Ready to use when zeroed.
typedef struct Tally {
    ARRAY(double) kept;
    uint64_t count;
    double sum, max;
    Random random;
} Tally;

void tally_add(Tally *tally, double sample);
Stats tally_stats(Tally *tally);
void tally_free(Tally *tally);
