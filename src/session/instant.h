// What happened at the instant that a step to an impact stopped at. The world has been through all
// of its rounds, and this plays them back from the trace, one at a time.
#pragma once

#include "base/motion.h"
#include "session/simulation.h"
#include "system/memory.h"

#define INSTANT_SECONDS 1e-9 // impacts that are this close together belong to one instant

// What one step may spend on an instant. Any more of it is left for the next.
enum { INSTANT_MOST_STOPS = 1000, INSTANT_MOST_WORK = 20000000 };

typedef struct RoundContact {
    int round; // from 1
    Vec2 point, normal;
    double impulse;
    double radius; // of the smaller body
} RoundContact;

// A moving body, as a round found it.
typedef struct RoundMotion {
    carom_Id id;
    int round;
    Motion motion;
} RoundMotion;

// Empty when zeroed.
typedef struct Instant {
    int rounds;
    int shown; // the picture is of the moment just after this round
    ARRAY(RoundContact) contacts;
    ARRAY(RoundMotion) motions; // by id, and then by round
    ARRAY(carom_Crossing) crossings;
} Instant;

// One instant may take the world several stops. This gives the time in the tick of the last one.
double instant_end(const Simulation *sim);

// Takes the tick's impacts and crossings from these on, and shows the first round. The instant
// must be empty, and the world's trace of CAROM_TRACE_IMPACT alone.
void instant_take(Instant *instant, const carom_World *world, size_t first_impact,
                  size_t first_crossing);

// False after the last round.
bool instant_show_next(Instant *instant);

// How many contacts these rounds have, both included.
size_t instant_count(const Instant *instant, int first, int last);

// Gives bodies that were read from the world the velocities that they have in the picture.
void instant_rewind(const Instant *instant, carom_Sample *bodies, size_t count);

// Leaves it empty.
void instant_free(Instant *instant);

// One contact alone is an ordinary impact, which needs no explaining.
static inline bool instant_is_shared(const Instant *instant) {
    return instant->contacts.count > 1;
}

// How many impacts the world has already run that are not yet shown.
static inline size_t instant_pending(const Instant *instant) {
    return instant_count(instant, instant->shown + 1, instant->rounds);
}
