// The paths that bodies took through the last tick, so that any instant of it can be drawn.
// Blending two ticks' positions would cut the corner of a bounce, and streak across a wrap.
#pragma once

#include "physics/world.h"

// A moment at which a body's motion changed.
typedef struct Bend {
    double time; // from the start of the tick
    uint32_t id;
    uint32_t order;
    Motion before; // at that time
} Bend;

typedef struct Trail {
    double seconds;    // the length of the tick
    ARRAY(Bend) bends; // by id and then time, once closed
} Trail;

void trail_open(Trail *trail, double seconds);
void trail_add(Trail *trail, const Body *body, double time);
void trail_close(Trail *trail);

// A body's motion at a time within the last tick, found by going back from where it is now. The
// position is not wrapped.
Motion trail_motion(const Trail *trail, const Body *body, double time);
