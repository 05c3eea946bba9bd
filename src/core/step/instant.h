// Decides whether an impact stands alone, and if not, resolves it together with all that it
// touches.
#pragma once

#include "core/step/stepper.h"

// A quick test that clears nearly every impact of two circles.
static inline bool instant_may_be_shared(Stepper *stepper, const Event *event,
                                         double closing_speed) {
    const World *world = &stepper->world;
    bool shared = event->slots[0] == NO_SLOT;
    for (int side = 0; side < 2 && !shared; side++) {
        const Body *body = event_body(event, world, side);
        shared = body->mover.shape.compound || body->jam ||
                 (world->now - body->clock) * closing_speed < TOUCH_GAP;
    }
    return shared || event_queue_first(&stepper->queue, world, world->now + INSTANT_SECONDS);
}

// The event must be a hit, at the present instant. If it stands alone, this changes nothing and
// returns false. Otherwise it adds each body whose path has changed to `changed`.
bool instant_resolve(Stepper *stepper, const Event *event, const Toi *toi, double closing_speed);
