#include "session/history.h"

// A tick is skipped only to save memory, and never so many that scrubbing becomes a slide show.
#define WIDEST_GAP_SECONDS 0.5

static size_t bytes_of(const Simulation *sim) {
    const size_t exact = simulation_bytes(sim);
    return sizeof(Snapshot) + exact + exact / 2; // arrays grow by half at a time
}

static Snapshot *slot(const History *history, size_t index) {
    return &history->ring.items[(history->oldest + index) % history->ring.count];
}

const Snapshot *history_at(const History *history, size_t index) {
    return slot(history, index);
}

double history_seconds(const History *history) {
    return history->count ? simulation_time(&slot(history, history->count - 1)->sim) -
                                simulation_time(&slot(history, 0)->sim)
                          : 0;
}

void history_free(History *history) {
    ARRAY_EACH (Snapshot, snapshot, &history->ring) {
        simulation_free(&snapshot->sim);
    }
    array_free(&history->ring);
    history->oldest = history->count = history->cursor = history->skipped = 0;
}

void history_record(History *history, const Snapshot *snapshot) {
    const double ticks = ceil(HISTORY_SECONDS / snapshot->seconds);
    const size_t limit = simulation_history_bytes(&snapshot->sim);
    const size_t bytes = limit ? limit : HISTORY_BYTES;
    const double room = floor((double)bytes / (double)bytes_of(&snapshot->sim));
    const size_t length = (size_t)real_min(ticks, room);
    const double stride =
        real_min(ceil(ticks / room), ceil(WIDEST_GAP_SECONDS / snapshot->seconds));
    // The scene or the tick rate has changed so much that the ring is the wrong size.
    if (history->ring.count > length || history->ring.count < length - length / 3) {
        history_free(history);
        array_resize(&history->ring, room < ticks ? length - length / 6 : length);
        memset(history->ring.items, 0, history->ring.count * sizeof(Snapshot));
    }
    history->count = history->cursor;
    if (!history->ring.count || (history->count && (double)++history->skipped < stride)) {
        return;
    }
    if (history->count == history->ring.count) {
        history->oldest = (history->oldest + 1) % history->ring.count;
        history->count--;
    }
    Snapshot *kept = slot(history, history->count);
    Simulation copy = kept->sim;
    simulation_copy(&copy, &snapshot->sim);
    *kept = *snapshot;
    kept->sim = copy;
    history->cursor = ++history->count;
    history->skipped = 0;
}
