// Takes a simulation through a recording, up to a given instant.
#pragma once

#include "session/recording.h"

typedef struct Playback {
    const Recording *recording; // which may only grow meanwhile
    Playhead head;              // after the simulation's latest tick
    uint64_t last;              // the game's count during the last tick
    double last_time;           // within that tick
    uint64_t sought;            // the tick that it is on its way to, or 0
} Playback;

// The game's count during the earliest tick.
static inline uint64_t playback_first(const Playback *playback) {
    return playback->recording->keyframes.items[0].head.tick + 1;
}

// The tick that it is at, or soon will be.
static inline uint64_t playback_tick(const Playback *playback) {
    return playback->sought ? playback->sought : playback->head.tick;
}

static inline bool playback_has_arrived(const Playback *playback, const Simulation *sim) {
    return !playback->sought && playback->head.tick == playback->last &&
           (!sim->under_way || sim->phase >= playback->last_time);
}

// Sets `sought` to the nearest tick that there is, and leaves the work to playback_catch_up.
void playback_seek(Playback *playback, double tick);

// Runs as fast as it can to just before the sought tick, and returns whether it is there. It gives
// up soon after the deadline, a time by clock_seconds. It changes the world's options.
bool playback_catch_up(Playback *playback, Simulation *sim, double deadline);

void playback_restore(Playback *playback, Simulation *sim, const Keyframe *keyframe);

// The input with which to begin the simulation's next tick.
TickInput playback_next(Playback *playback, Simulation *sim);
