// Summaries of measurements.
#pragma once

#include <stddef.h>

typedef struct Stats {
    double mean, p50, p99, max;
} Stats;

// Sorts the samples. With none, every figure is zero.
Stats stats_of(double *samples, size_t count);
