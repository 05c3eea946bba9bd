// What a tick that started now would make of two bodies. They are put in a world of their own, and
// the answer is read from the trace of a real tick.
#pragma once

#include "base/motion.h"
#include "base/rect.h"

// The stage that rejects a pair, in the order that they are tried.
typedef enum PairStage {
    PAIR_BOXES,    // their boxes do not meet, so the broad phase never reports them
    PAIR_FILTERED, // the two can never collide
    PAIR_CIRCLES,  // their bounding circles do not meet within the tick
    PAIR_SHAPES,   // the narrow phase finds no hit
    PAIR_HIT,
    PAIR_SENSED, // instead of all these: one is a sensor, and `toi` is their next crossing
} PairStage;

#define PAIR_LOOK_AHEAD 10.0 // s

typedef struct PairReport {
    PairStage stage;
    carom_Resolver resolver; // the world's, which the stage is of
    bool tunnels;            // they touch within the tick, and that resolver does not see it
    int piece_tests;         // pairs of convex pieces that the tick tests
    bool across_edge;        // they are nearest across a wrapped edge
    bool just_hit;           // the world has stopped at the instant of an impact of theirs
    Mover movers[2];         // the second is the periodic image nearest to the first
    Rect boxes[2];           // that the broad phase is given
    carom_Separation separation;

    // Their true first impact, looking further ahead than the tick, with no other body in their
    // way.
    double toi; // infinity if none is found
    Mover at_impact[2];
    Vec2 point;
} PairReport;

// False if either body is gone. The report borrows the bodies' shapes.
bool pair_report_make(PairReport *report, const carom_World *world, const carom_Id ids[2],
                      double tick_seconds);
