// A shortcut for advance.c. It takes the steps of two small polygons while they are clearly apart,
// and they are the same steps, to the bit.
#pragma once

#include "core/narrow/sat.h"

enum { ADVANCE_MOST_STEPS = 200 };

// A search under way, and the pieces as they are at its present time.
typedef struct Advance {
    double time;
    int steps; // including the present one
    Mover movers[2];
    PosedPiece pieces[2];
    AxisSet set;
} Advance;

typedef enum Shortcut {
    SHORTCUT_NONE,  // it does not cover these pieces, and has done nothing
    SHORTCUT_MISS,  // the time has run out
    SHORTCUT_STOPS, // at a step that it cannot take, for which it has found the usable axes
} Shortcut;

Shortcut advance_quickly(Advance *advance, const PosedPiece *a, const PosedPiece *b,
                         double seconds);
