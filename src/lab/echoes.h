// The impacts of the last moments, with the bodies as they were, so that they can be shown for
// longer than the one tick in which they happened.
#pragma once

#include "physics/physics.h"

#define ECHO_SECONDS 0.4

typedef struct Echo {
    double time;
    double overshoot; // what was left of its tick
    Vec2 point, normal;
    Mover movers[2]; // just before it; all zero for scenery
} Echo;

typedef struct Echoes {
    ARRAY(Echo) recent; // oldest first
} Echoes;

// Adds the impacts of the tick that started at `time`, and drops the old ones and any excess.
void echoes_take(Echoes *echoes, const Physics *physics, const World *world, double time);

void echoes_free(Echoes *echoes);
