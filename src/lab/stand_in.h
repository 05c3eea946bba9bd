// Lets the default broad phase stand in for one that would stall the window. No result changes.
#pragma once

#include <carom/debug.h>

// Ready to use when zeroed.
typedef struct StandIn {
    const carom_BroadMethod *tried;
    size_t tried_on; // this many bodies
    bool needed;
} StandIn;

// The method to run. It tries the chosen one anew whenever the scene has changed much in size.
const carom_BroadMethod *stand_in_choose(StandIn *stand_in, const carom_BroadMethod *chosen,
                                         carom_World *world, double tick_seconds);

// Call it after each tick, since a method can also become too slow as the bodies move.
void stand_in_review(StandIn *stand_in, const carom_World *world);
