// Sensors in a tick. A crossing is an event like an impact, but it changes no path.
#pragma once

#include "core/step/stepper.h"

// A crossing is sought in every periodic image at once, so its event has this in place of one.
#define SENSORS_ANY_IMAGE ((PeriodicImage){INT8_MAX, INT8_MAX})

// Call before the queue is filled.
void sensors_begin(SensorState *state);

// Predicts the next crossing of each pair with a sensor in this run of the index's candidates.
void sensors_schedule(Stepper *stepper, size_t first, size_t end);

// Call after the last of the first candidates, for the pairs that are inside but were not among
// them, as after a change.
void sensors_schedule_strays(Stepper *stepper);

// The same, for the pairs of one body or sensor.
void sensors_schedule_strays_of(Stepper *stepper, uint32_t id);

static inline bool sensors_own_event(const World *world, const Event *event) {
    return world->has_sensors && event->image.across == SENSORS_ANY_IMAGE.across;
}

// Makes the event's time the present, lists the crossing, and predicts the pair's next.
void sensors_cross(Stepper *stepper, const Event *event);

// For the classic resolvers, at the end of a tick: lists the pairs that have changed sides. The
// index must hold the candidates of that instant.
void sensors_sample(Stepper *stepper);
