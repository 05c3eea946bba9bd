// A player's hands do not stop when the ship does. A screen that comes up in the thick of a game
// waits for a lull in the flying keys, before it takes any of them to be meant for itself.
#pragma once

#include "app/shell/app.h"

typedef struct Lull {
    double seconds; // still to wait
    bool repeating; // the latest key is being held, not pressed
} Lull;

Lull lull_begin(void);

static inline bool lull_has_come(const Lull *lull) {
    return lull->seconds <= 0;
}

static inline void lull_pass(Lull *lull, double seconds) {
    lull->seconds -= seconds;
}

// Tell it of every input. Enter, Esc and Start are always meant, unless they fly the ship.
bool lull_is_meant(Lull *lull, const Settings *settings, const Input *input);
