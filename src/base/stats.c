#include "base/stats.h"

#include "base/array.h"

static int ascending(const void *a, const void *b) {
    return ORDER_OF(*(const double *)a, *(const double *)b);
}

// The nearest-rank percentile: always a value that was measured.
static double percentile(const double *sorted, size_t count, size_t percent) {
    return sorted[(count * percent + 99) / 100 - 1];
}

Stats stats_of(double *samples, size_t count) {
    if (count == 0) {
        return (Stats){0};
    }
    qsort(samples, count, sizeof *samples, ascending);
    double sum = 0;
    for (size_t i = 0; i < count; i++) {
        sum += samples[i];
    }
    return (Stats){.mean = sum / (double)count,
                   .p50 = percentile(samples, count, 50),
                   .p99 = percentile(samples, count, 99),
                   .max = samples[count - 1]};
}
