// What a world remembers of its sensors from one event to the next.
#pragma once

#include "core/world/world.h"

// A sensor and a body that is inside it, or that has had an event with it in this tick.
typedef struct SensorPair {
    uint32_t sensor, body; // ids
    bool inside;
    bool found;    // among the candidates that the queue is being filled from
    int events;    // since the path of either changed
    uint32_t next; // in its bucket
    double since;  // the time of the latest, from which the next is sought
} SensorPair;

// A sensor that follows a body: see sensor_follow.h. Both are ids.
typedef struct Follower {
    uint32_t leader, sensor;
} Follower;

typedef struct SensorState {
    ARRAY(Follower) followers; // in order of leader, then of sensor
    ARRAY(SensorPair) pairs;   // in the order that they came
    // A hash table of those, with a power of two of buckets. A link is a place in `pairs`, from 1.
    ARRAY(uint32_t) buckets;
    ARRAY(carom_Crossing) crossings; // of the latest tick

    // A stray is a pair that its user has parted, and that has yet to be listed as leaving.
    bool has_strays;
    double strays_leave; // at this time
} SensorState;

void sensor_state_free(SensorState *state, Allocator *allocator);

// Makes room in `copy`, so that copying cannot fail. False if memory ran out.
bool sensor_state_reserve(SensorState *copy, const SensorState *state, Allocator *allocator);
void sensor_state_copy(SensorState *copy, const SensorState *state, bool with_crossings);

// Empties the list of crossings, and keeps only the pairs that are inside.
void sensor_state_begin_tick(SensorState *state);

// Call before an id is used again, or the new body would inherit the old one's pairs and links.
void sensor_state_forget(SensorState *state, uint32_t id);

// Makes room for this many more pairs and crossings. False if memory ran out.
bool sensor_state_make_room(SensorState *state, Allocator *allocator, size_t more);

// Forgets every pair and crossing.
void sensor_state_clear(SensorState *state);

// Ids in a row, as most are, share no bucket. Their high bits count too, for ids that are far
// apart.
static inline uint32_t *sensor_state_bucket(const SensorState *state, uint32_t sensor,
                                            uint32_t body) {
    const uint32_t scatter = 2654435761U; // 2^32 over the golden ratio
    const uint32_t hash = (sensor + (body >> 16U)) * scatter + body;
    return &state->buckets.items[hash & (state->buckets.count - 1)];
}

// NULL if the pair is not remembered, and so is outside.
static inline SensorPair *sensor_state_find(const SensorState *state, uint32_t sensor,
                                            uint32_t body) {
    uint32_t link = state->pairs.count ? *sensor_state_bucket(state, sensor, body) : 0;
    while (link) {
        SensorPair *pair = &state->pairs.items[link - 1];
        if (pair->sensor == sensor && pair->body == body) {
            return pair;
        }
        link = pair->next;
    }
    return NULL;
}

// Remembers the pair, and lists a crossing if it has changed sides. If memory runs out it does
// neither, and the next tick finds the crossing again.
void sensor_state_set(SensorState *state, Allocator *allocator, SensorPair pair);
