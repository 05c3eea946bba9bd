// The paths that bodies took through the last tick, so that any instant of it can be drawn.
// Blending two ticks' positions would cut the corner of a bounce, and streak across a wrap.
#pragma once

#include "physics/world.h"

// A moment at which a body's motion changed.
typedef struct Bend {
    double time; // from the start of the tick
    uint32_t id;
    uint32_t earlier; // the same body's bend before this one, or else its own index
    Motion before;    // at that time
} Bend;

// A body that vanished in the tick, and so is no longer in the world.
typedef struct Departure {
    Body body;
    double time;
} Departure;

typedef struct Trail {
    double seconds; // the length of the tick
    ARRAY(Bend) bends;
    ARRAY(Departure) departures;
} Trail;

// Empties the trail, for a new tick.
void trail_open(Trail *trail, double seconds);
void trail_free(Trail *trail);

void trail_add_bend(Trail *trail, Body *body, double time);
void trail_add_departure(Trail *trail, const Body *body, double time);

// A body's index is never cleared: one left from an earlier tick points at some other body's bend.
static inline bool trail_has_bends(const Trail *trail, const Body *body) {
    return body->last_bend < trail->bends.count &&
           trail->bends.items[body->last_bend].id == body->id;
}

// A body's motion at a time within the last tick, found by going back from where it is now. The
// position is not wrapped.
static inline Motion trail_motion(const Trail *trail, const Body *body, double time) {
    const Bend *bend = trail_has_bends(trail, body) ? &trail->bends.items[body->last_bend] : NULL;
    if (!bend || bend->time < time) {
        return motion_after(body->mover.motion, time - trail->seconds);
    }
    const Bend *bends = trail->bends.items;
    while (&bends[bend->earlier] != bend && bends[bend->earlier].time >= time) {
        bend = &bends[bend->earlier];
    }
    return motion_after(bend->before, time - bend->time);
}
