#include "lab/series.h"

void series_add(Series *series, double value) {
    series->values[series->added++ % SERIES_LENGTH] = value;
}

size_t series_count(const Series *series) {
    return series->added < SERIES_LENGTH ? series->added : SERIES_LENGTH;
}

double series_at(const Series *series, size_t age) {
    return age < series_count(series) ? series->values[(series->added - 1 - age) % SERIES_LENGTH]
                                      : 0;
}

Stats series_stats(const Series *series) {
    Series sorted = *series;
    return stats_of(sorted.values, series_count(series));
}
