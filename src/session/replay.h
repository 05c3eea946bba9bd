// Runs part of a game again, exactly: from one copy of the game, and the inputs that followed it.
// Both are cut from a history, which is then free to move on. Dust has no history, so a replay
// has as much of its own, which is the same each time round.
#pragma once

#include "session/session.h"

typedef struct Replay {
    Session session;         // to draw
    Snapshot first;          // before the first tick
    ARRAY(TickInput) inputs; // for that tick and each after it
    size_t next;             // input
    double last_time;        // within the last tick
    bool arrived;
} Replay;

// Starts about `lead_up` ticks before the one that brought the game's count to `tick`, as far as
// the history goes and never in an earlier sector. It will stop `time` into that one. False if the
// history lacks that tick. The replay must be zeroed, or have been begun before.
bool replay_begin(Replay *replay, const Session *of, uint64_t tick, double time, uint64_t lead_up);

// Goes back to where it began.
void replay_rewind(Replay *replay);

// Runs on by this much of the game's time.
void replay_advance(Replay *replay, double seconds);

// Leaves it zeroed.
void replay_free(Replay *replay);
