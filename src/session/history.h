// Snapshots of the last ten seconds, for scrubbing back. A large scene gets fewer, further apart,
// and a huge one a shorter past, so that they fit in HISTORY_BYTES.
#pragma once

#include "session/simulation.h"
#include "system/memory.h"

#include <carom/debug.h>

#define HISTORY_SECONDS 10.0
#define HISTORY_BYTES ((size_t)256 << 20U)

// All that is needed to run one tick again.
typedef struct Snapshot {
    Simulation sim; // before the tick
    GameInput input;
    double seconds;
    carom_Resolver resolver;
} Snapshot;

typedef struct History {
    ARRAY(Snapshot) ring;
    size_t oldest, count;
    size_t cursor;  // how many of them lie in the past; fewer than all after scrubbing back
    size_t skipped; // ticks since the last was taken
} History;

// Forgets any future that scrubbing left behind, and keeps a copy of the snapshot if one is due.
void history_record(History *history, const Snapshot *snapshot);

// Index 0 is the oldest.
const Snapshot *history_at(const History *history, size_t index);

// From the oldest to the newest.
double history_seconds(const History *history);

void history_free(History *history);
