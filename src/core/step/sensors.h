// Sensors in the exact tick. A crossing is an event like an impact, but it changes no path.
#pragma once

#include "core/step/stepper.h"

// Predicts the next crossing of each pair with a sensor in this run of the index's candidates.
void sensors_schedule(Stepper *stepper, size_t first, size_t end);

// Call as the queue is filled, for pairs that were inside and are no longer even candidates.
void sensors_schedule_strays(Stepper *stepper);

static inline bool sensors_own_event(const World *world, const Event *event) {
    return world->has_sensors && event->slots[0] != NO_SLOT &&
           (event_body(event, world, 0)->response == CAROM_SENSOR ||
            event_body(event, world, 1)->response == CAROM_SENSOR);
}

// Makes the event's time the present, lists the crossing, and predicts the pair's next.
void sensors_cross(Stepper *stepper, const Event *event);
