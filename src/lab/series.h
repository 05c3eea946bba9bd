// The most recent values of something measured over and over.
#pragma once

#include "base/stats.h"

enum { SERIES_LENGTH = 240 };

typedef struct Series {
    double values[SERIES_LENGTH];
    size_t added;
} Series;

void series_add(Series *series, double value);
size_t series_count(const Series *series);

// Age 0 is the newest value.
double series_at(const Series *series, size_t age);

Stats series_stats(const Series *series);
