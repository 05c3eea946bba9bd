// A player goes on pressing things for a moment after the ship is lost. This keeps those presses
// from a screen that opens by itself in mid game, until the player is seen to mean them.
#pragma once

#include "profile/settings.h"

// Lets everything through when zeroed.
typedef struct InputGuard {
    double blind_seconds; // left of the time in which nobody can have read the screen
    double busy_seconds;  // left until the flying controls count as being at rest
    bool flying;          // the latest key flies the ship
    bool shift;
    Phrase typed; // by flying keys; it may yet turn out to be the start of a name
} InputGuard;

void input_guard_raise(InputGuard *guard);
void input_guard_update(InputGuard *guard, double seconds);

static inline bool input_guard_is_up(const InputGuard *guard) {
    return guard->busy_seconds > 0;
}

// Show it every input. It may put letters that it had held back in front of a text.
bool input_guard_admits(InputGuard *guard, const Settings *settings, Input *input);
