#include "base/stats.h"

enum { TALLY_KEPT = 65536 };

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

void tally_add(Tally *tally, double sample) {
    tally->count++;
    tally->sum += sample;
    tally->max = real_max(tally->max, sample);
    array_reserve(&tally->kept, TALLY_KEPT);
    const uint64_t place = tally->count <= TALLY_KEPT ? tally->kept.count++
                                                      : random_bits(&tally->random) % tally->count;
    if (place < TALLY_KEPT) {
        tally->kept.items[place] = sample;
    }
}

Stats tally_stats(Tally *tally) {
    Stats stats = stats_of(tally->kept.items, tally->kept.count);
    stats.mean = tally->count ? tally->sum / (double)tally->count : 0;
    stats.max = tally->max;
    return stats;
}

void tally_free(Tally *tally) {
    array_free(&tally->kept);
}
