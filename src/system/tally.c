#include "system/tally.h"

enum { TALLY_KEPT = 65536 };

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
