// Runs part of a game again, from its history and with the inputs recorded there.
#pragma once

#include "lab/session.h"

typedef struct Replay {
    Session session;        // to draw
    const History *history; // which must not change meanwhile
    size_t next;            // snapshot
    uint64_t last_tick;
    double last_time; // within it
    bool arrived;
} Replay;

// Starts `lead_up` ticks before the one that brought the game's count to `tick`. It will stop
// `time` into that one. False if the history lacks that tick. The replay must be zeroed, or have
// been begun before.
bool replay_begin(Replay *replay, const History *history, uint64_t tick, double time,
                  uint64_t lead_up);

// Runs on by this much of the game's time.
void replay_advance(Replay *replay, double seconds);

void replay_free(Replay *replay);
