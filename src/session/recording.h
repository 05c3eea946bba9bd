// A whole game, kept so that any part of it can be run again to the bit: every tick's input, and
// now and then a *keyframe*, which is a copy of the game to start from.
#pragma once

#include "session/bookmarks.h"
#include "session/simulation.h"

// To stay within this, it keeps keyframes further and further apart. If the inputs and bookmarks
// ever fill half of it, which takes many hours, it starts afresh.
#define RECORDING_BYTES ((size_t)40 << 20U)

// What a game's tick needs besides the game.
typedef struct TickInput {
    GameInput input;
    carom_Resolver resolver;
} TickInput;

// A place between two ticks.
typedef struct Playhead {
    uint64_t tick;    // the game's count there
    TickInput latest; // of the tick before
    size_t offset;    // of the next tick's changes
} Playhead;

typedef struct Keyframe {
    Simulation sim;
    Playhead head;
} Keyframe;

// Ready to use when zeroed.
typedef struct Recording {
    // Inputs seldom change. So for each tick this has only the bytes of its TickInput that differ
    // from the last tick's, each as its place (from 1) and its value, and then a 0.
    ARRAY(uint8_t) changes;
    Playhead end;
    ARRAY(Keyframe) keyframes;
    uint64_t gap; // ticks from one keyframe to the next
    Bookmarks bookmarks;
} Recording;

// Call it before each tick of a game. After a rewind, it forgets the future that was left behind.
void recording_add(Recording *recording, const Simulation *sim, TickInput input);

// Whether it has the tick that brought the game's count to this.
bool recording_has(const Recording *recording, uint64_t tick);

// The latest one at or before this count of ticks, which must not be before the first.
const Keyframe *recording_keyframe(const Recording *recording, uint64_t tick);

// Moves a playhead over the next tick, and returns that tick's input.
TickInput recording_read(const Recording *recording, Playhead *head);

// An estimate of the memory that it takes.
size_t recording_bytes(const Recording *recording);

// Leaves it zeroed.
void recording_free(Recording *recording);
