// A short part of a game's recording, to be shown once or over and over. Dust is not recorded, so a
// replay has as much of its own, which is the same each time round.
#pragma once

#include "session/session.h"

typedef struct Replay {
    Session session; // to draw
    Keyframe first;  // to rewind to, since the recording's own may be far back
    bool arrived;
} Replay;

// Starts `lead_up` ticks before the one that brought the game's count to `tick`, though never in an
// earlier arena. It will stop `time` into that one. False if the recording lacks that tick.
//
// The game must outlive the replay, and may run on meanwhile but not be rewound. The replay must be
// zeroed, or have been begun before.
bool replay_begin(Replay *replay, const Session *of, uint64_t tick, double time, uint64_t lead_up);

// The same in two parts, since in a storm it takes a while. Call the second until it returns true.
// It stops soon after the deadline, a time by clock_seconds.
bool replay_cue(Replay *replay, const Session *of, uint64_t tick, double time, uint64_t lead_up);
bool replay_catch_up(Replay *replay, double deadline);

// Goes back to where it began.
void replay_rewind(Replay *replay);

// Runs on by this much of the game's time.
void replay_advance(Replay *replay, double seconds);

// Leaves it zeroed.
void replay_free(Replay *replay);
