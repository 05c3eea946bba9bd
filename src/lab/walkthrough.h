// One tick as a list of steps, each a single comparison or response. The tick runs on a copy of the
// world, and the steps are read from its trace.
#pragma once

#include "lab/compare.h"
#include "session/simulation.h"

// The most that it keeps: events of each kind, and comparisons of the narrow phase.
enum { WALKTHROUGH_EVENTS = 10000, WALKTHROUGH_TESTS = 50000, WALKTHROUGH_TESTS_OF_PAIR = 2000 };

typedef enum StepStage { STEP_BROAD, STEP_NARROW, STEP_RESPONSE, STEP_STAGES } StepStage;

// How an impact left its two bodies.
typedef struct Aftermath {
    carom_Vec2 velocities[2];
    bool gone[2];
} Aftermath;

typedef struct Step {
    StepStage stage;
    const carom_TraceEvent *event;
    const carom_Test *test;     // one on the way to the event's verdict; NULL for the event itself
    const Aftermath *aftermath; // of an impact
} Step;

// 0 for a node or a wall.
static inline carom_Id step_body(const Step *step, int side) {
    return side ? step->event->b : step->event->a;
}

typedef struct Walkthrough {
    carom_Options options;
    double tick_seconds;
    carom_World *before, *after; // the tick
    uint64_t tick;               // its number
    double seconds;              // its length
    Error error;                 // why it stopped short, if it has a code

    ARRAY(Step) steps;
    uint64_t left_out;     // steps that there was no room for
    MethodStats structure; // the broad phase, as the tick first built it

    ARRAY(carom_Test) tests;
    ARRAY(Aftermath) aftermaths; // one for each event
} Walkthrough;

// Records the tick that would start now. It keeps to the picked bodies, unless both are 0.
void walkthrough_start(Walkthrough *walk, const Simulation *sim, double hz,
                       const carom_Id picked[2]);
void walkthrough_free(Walkthrough *walk);

void walkthrough_next_tick(Walkthrough *walk);

// Goes on to the next tick that has an impact. It gives up, and returns false, after ten seconds
// of the world's time or at the deadline, a time by clock_seconds.
bool walkthrough_next_impact(Walkthrough *walk, double deadline);

// The first step of the stage that this one is in, and the first after it. Stages come round again,
// since each response leads to new checks.
size_t walkthrough_stage_start(const Walkthrough *walk, size_t index);
size_t walkthrough_stage_end(const Walkthrough *walk, size_t index);
