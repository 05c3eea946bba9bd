// What a world remembers of its sensors from one event to the next.
#pragma once

#include "core/world/world.h"

typedef struct SensorState {
    ARRAY(carom_Crossing) crossings; // of the latest tick
} SensorState;

void sensor_state_free(SensorState *state, Allocator *allocator);

// Makes room in `copy`, so that copying cannot fail. False if memory ran out.
bool sensor_state_reserve(SensorState *copy, const SensorState *state, Allocator *allocator);
void sensor_state_copy(SensorState *copy, const SensorState *state, bool with_crossings);
