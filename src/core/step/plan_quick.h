// The first step of the exact tick, for a run of bodies that all have the usual path segment.
#pragma once

#include "core/step/segment_quick.h"
#include "core/step/stepper.h"

// Gives boxes to the bodies from `slot` on, and returns the first slot that it has left.
static inline uint32_t plan_paths_quickly(Stepper *stepper, uint32_t slot) {
    const World world = stepper->world; // copies, which can stay in registers
    const double seconds = stepper->tick.seconds;
    const double longest = stepper->tick.longest;
    Aabb *boxes = stepper->index.boxes.items;
    for (; slot < world_active(&world); slot++) {
        const Body *body = &world.bodies.items[slot];
        world_prefetch_ahead(&world, body);
        if (!segment_plan_quickly(&world.arena, &body->mover, seconds - body->clock, longest,
                                  &boxes[slot])) {
            break;
        }
    }
    return slot;
}
