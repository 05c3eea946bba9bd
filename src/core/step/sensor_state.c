#include "core/step/sensor_state.h"

void sensor_state_free(SensorState *state, Allocator *allocator) {
    array_release(allocator, &state->crossings);
}

bool sensor_state_reserve(SensorState *copy, const SensorState *state, Allocator *allocator) {
    return !state->crossings.count ||
           try_reserve(allocator, &copy->crossings, state->crossings.count);
}

void sensor_state_copy(SensorState *copy, const SensorState *state, bool with_crossings) {
    copy->crossings.count = with_crossings ? state->crossings.count : 0;
    array_copy_bytes(copy->crossings.items, state->crossings.items,
                     copy->crossings.count * sizeof(carom_Crossing));
}
