// What a world remembers of its sensors from one event to the next.
#pragma once

#include "core/world/world.h"

// A sensor and a body that is inside it, or that has had an event with it in this tick.
typedef struct SensorPair {
    uint32_t sensor, body; // ids
    bool inside;
    int events;   // since the path of either changed
    double since; // the time of the latest, from which the next is sought
} SensorPair;

// A sensor that follows a body: see sensor_follow.h. Both are ids.
typedef struct Follower {
    uint32_t leader, sensor;
} Follower;

typedef struct SensorState {
    ARRAY(Follower) followers;       // in order of leader, then of sensor
    ARRAY(SensorPair) pairs;         // in order of sensor, then of body
    ARRAY(carom_Crossing) crossings; // of the latest tick

    // A stray is a pair that its user has parted, and that has yet to be listed as leaving.
    bool has_strays;
    double strays_leave; // at this time
} SensorState;

void sensor_state_free(SensorState *state, Allocator *allocator);

// Makes room in `copy`, so that copying cannot fail. False if memory ran out.
bool sensor_state_reserve(SensorState *copy, const SensorState *state, Allocator *allocator);
void sensor_state_copy(SensorState *copy, const SensorState *state, bool with_crossings);

// Empties the list of crossings, and keeps only the pairs that are inside and still in the world.
void sensor_state_begin_tick(SensorState *state, const World *world);

// Call before an id is used again, or the new body would inherit the old one's pairs and links.
void sensor_state_forget(SensorState *state, uint32_t id);

// A pair that is not remembered is outside.
SensorPair sensor_state_get(const SensorState *state, uint32_t sensor, uint32_t body);

// Remembers the pair, and lists a crossing if it has changed sides. If memory runs out it does
// neither, and the next tick finds the crossing again.
void sensor_state_set(SensorState *state, Allocator *allocator, SensorPair pair);
