// What a run must keep, checked after every tick.
#pragma once

#include "support/rig.h"

// Of the dynamic bodies.
typedef struct Totals {
    double mass;
    Vec2 momentum;
    double energy;  // kinetic, and potential under the world's gravity
    double fastest; // px/s
} Totals;

Totals totals_of(const carom_World *world);

typedef struct Laws {
    bool momentum;  // is kept
    bool energy;    // never rises
    bool elastic;   // and never falls
    double overlap; // the most that is allowed, in px; 0 if it is not checked
} Laws;

// Runs at 60 Hz. A failure prints the scene as it started, so that it can be opened in the lab.
void run_lawfully(Rig *rig, int ticks, Laws laws);
