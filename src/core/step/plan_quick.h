// The first step of the exact tick, for all the bodies that have the usual path segment. It gives
// them their boxes a batch at a time, and hands out the others.
#pragma once

#include "core/step/stepper.h"

typedef struct Planner {
    uint32_t next, end; // the slots that are still to be looked at
    uint32_t batch;     // where the last batch started
    uint64_t left;      // a bit for each of its bodies that is still to be handed out
} Planner;

// False after the last.
bool planner_next(Planner *planner, Stepper *stepper, uint32_t *slot);
