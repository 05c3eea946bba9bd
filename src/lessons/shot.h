// A few bodies, run in a real world under a real resolver, and the record of what happened. The
// lessons on motion draw nothing else.
#pragma once

#include "base/motion.h"
#include "system/memory.h"

enum { SHOT_BODIES = 12, SHOT_TICKS = 64, SHOT_EVENTS = 96 };

// A ball, or without a radius a box.
typedef struct ShotBody {
    Vec2 at, velocity;
    double radius;
    Vec2 size;
    double mass; // 0 for scenery
    double restitution_loss;
    carom_Response response;
} ShotBody;

// An overlap that a classic resolver saw at the end of a tick, or an impact.
typedef struct ShotEvent {
    bool is_impact;
    int bodies[2];     // the lower first
    Motion motions[2]; // as they were seen, or just before the response
    int tick;          // from 1
    double time;       // from the start of the shot
    Vec2 point, normal;
    double impulse;
} ShotEvent;

typedef struct Shot {
    ShotBody bodies[SHOT_BODIES];
    int count;
    carom_Resolver resolver;
    double tick_seconds;
    int ticks;

    // shot_run fills in the rest. What does not fit is left out.
    ShotEvent events[SHOT_EVENTS];
    int event_count;
    Motion ends[SHOT_TICKS + 1][SHOT_BODIES]; // of each tick, where 0 is the start
    int last_tick[SHOT_BODIES];               // that the body lived through
} Shot;

// Its first body is a ball that would go from one point to the other.
Shot shot_of_one_tick(carom_Resolver resolver, double seconds, Vec2 from, Vec2 to, double radius);

void shot_add(Shot *shot, ShotBody body);
void shot_run(Shot *shot);

// A body's impacts count from 0. NULL after the last.
const ShotEvent *shot_impact(const Shot *shot, int body, int index);

// The look at the end of the tick that led the rewinding resolver to this impact.
const ShotEvent *shot_overlap_before(const ShotEvent *impact);

// At an impact's own time, this is just after the response. A body that vanishes stays there.
Motion shot_motion(const Shot *shot, int body, double time);

static inline Motion shot_event_motion(const ShotEvent *event, int body) {
    return event->motions[event->bodies[1] == body];
}

static inline double shot_seconds(const Shot *shot) {
    return shot->ticks * shot->tick_seconds;
}
