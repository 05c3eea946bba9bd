// Statistics over a long run.
#pragma once

#include "base/random.h"
#include "base/stats.h"
#include "system/memory.h"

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
