#include "core/step/sensor_state.h"

void sensor_state_free(SensorState *state, Allocator *allocator) {
    array_release(allocator, &state->followers);
    array_release(allocator, &state->pairs);
    array_release(allocator, &state->crossings);
}

bool sensor_state_reserve(SensorState *copy, const SensorState *state, Allocator *allocator) {
    return (!state->followers.count ||
            try_reserve(allocator, &copy->followers, state->followers.count)) &&
           (!state->pairs.count || try_reserve(allocator, &copy->pairs, state->pairs.count)) &&
           (!state->crossings.count ||
            try_reserve(allocator, &copy->crossings, state->crossings.count));
}

void sensor_state_copy(SensorState *copy, const SensorState *state, bool with_crossings) {
    copy->followers.count = state->followers.count;
    array_copy_bytes(copy->followers.items, state->followers.items,
                     copy->followers.count * sizeof(Follower));
    copy->pairs.count = state->pairs.count;
    array_copy_bytes(copy->pairs.items, state->pairs.items, copy->pairs.count * sizeof(SensorPair));
    copy->crossings.count = with_crossings ? state->crossings.count : 0;
    array_copy_bytes(copy->crossings.items, state->crossings.items,
                     copy->crossings.count * sizeof(carom_Crossing));
}

void sensor_state_begin_tick(SensorState *state, const World *world) {
    size_t kept = 0;
    ARRAY_EACH (const SensorPair, pair, &state->pairs) {
        if (pair->inside && world_find(world, pair->sensor) && world_find(world, pair->body)) {
            state->pairs.items[kept++] =
                (SensorPair){.sensor = pair->sensor, .body = pair->body, .inside = true};
        }
    }
    state->pairs.count = kept;
    state->crossings.count = 0;
}

void sensor_state_forget(SensorState *state, uint32_t id) {
    size_t kept = 0;
    ARRAY_EACH (const SensorPair, pair, &state->pairs) {
        if (pair->sensor != id && pair->body != id) {
            state->pairs.items[kept++] = *pair;
        }
    }
    state->pairs.count = kept;
    kept = 0;
    ARRAY_EACH (const Follower, link, &state->followers) {
        if (link->sensor != id && link->leader != id) {
            state->followers.items[kept++] = *link;
        }
    }
    state->followers.count = kept;
}

static uint64_t key_of(const SensorPair *pair) {
    return (uint64_t)pair->sensor << 32U | pair->body;
}

// Whether the pair is remembered. `rank` receives its place, or the place that it would take.
static bool find(const SensorState *state, const SensorPair *pair, size_t *rank) {
    *rank = 0;
    for (size_t high = state->pairs.count; *rank < high;) {
        const size_t middle = *rank + (high - *rank) / 2;
        if (key_of(&state->pairs.items[middle]) < key_of(pair)) {
            *rank = middle + 1;
        } else {
            high = middle;
        }
    }
    return *rank < state->pairs.count && key_of(&state->pairs.items[*rank]) == key_of(pair);
}

SensorPair sensor_state_get(const SensorState *state, uint32_t sensor, uint32_t body) {
    const SensorPair outside = {.sensor = sensor, .body = body};
    size_t rank = 0;
    return find(state, &outside, &rank) ? state->pairs.items[rank] : outside;
}

void sensor_state_set(SensorState *state, Allocator *allocator, SensorPair pair) {
    if (!try_reserve(allocator, &state->pairs, state->pairs.count + 1) ||
        !try_reserve(allocator, &state->crossings, state->crossings.count + 1)) {
        return;
    }
    size_t rank = 0;
    const bool known = find(state, &pair, &rank);
    SensorPair *place = &state->pairs.items[rank];
    if (pair.inside != (known && place->inside)) {
        state->crossings.items[state->crossings.count++] = (carom_Crossing){
            .time = pair.since, .sensor = pair.sensor, .body = pair.body, .entered = pair.inside};
    }
    if (!known) {
        memmove(place + 1, place, (state->pairs.count++ - rank) * sizeof pair);
    }
    *place = pair;
}
