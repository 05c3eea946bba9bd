#include "core/step/sensor_state.h"

void sensor_state_free(SensorState *state, Allocator *allocator) {
    array_release(allocator, &state->followers);
    array_release(allocator, &state->pairs);
    array_release(allocator, &state->buckets);
    array_release(allocator, &state->crossings);
}

static void link_pair(SensorState *state, size_t place) {
    SensorPair *pair = &state->pairs.items[place];
    uint32_t *bucket = sensor_state_bucket(state, pair->sensor, pair->body);
    pair->next = *bucket;
    *bucket = (uint32_t)place + 1;
}

// Keeps the first `count` pairs, and files them afresh.
static void rehash(SensorState *state, size_t count) {
    state->pairs.count = count;
    if (state->buckets.count) {
        memset(state->buckets.items, 0, state->buckets.count * sizeof *state->buckets.items);
    }
    for (size_t place = 0; place < count; place++) {
        link_pair(state, place);
    }
}

static bool reserve_pairs(SensorState *state, Allocator *allocator, size_t count) {
    if (count > state->buckets.count) {
        size_t buckets = 16;
        while (buckets < count) {
            buckets *= 2;
        }
        if (!try_reserve(allocator, &state->pairs, buckets) ||
            !try_resize(allocator, &state->buckets, buckets)) {
            return false;
        }
        rehash(state, state->pairs.count);
    }
    return true;
}

bool sensor_state_make_room(SensorState *state, Allocator *allocator, size_t more) {
    return reserve_pairs(state, allocator, state->pairs.count + more) &&
           try_reserve(allocator, &state->crossings, state->crossings.count + more);
}

void sensor_state_clear(SensorState *state) {
    state->crossings.count = 0;
    rehash(state, 0);
}

bool sensor_state_reserve(SensorState *copy, const SensorState *state, Allocator *allocator) {
    return (!state->followers.count ||
            try_reserve(allocator, &copy->followers, state->followers.count)) &&
           reserve_pairs(copy, allocator, state->pairs.count) &&
           (!state->crossings.count ||
            try_reserve(allocator, &copy->crossings, state->crossings.count));
}

void sensor_state_copy(SensorState *copy, const SensorState *state, bool with_crossings) {
    copy->followers.count = state->followers.count;
    array_copy_bytes(copy->followers.items, state->followers.items,
                     copy->followers.count * sizeof(Follower));
    array_copy_bytes(copy->pairs.items, state->pairs.items,
                     state->pairs.count * sizeof(SensorPair));
    rehash(copy, state->pairs.count);
    copy->crossings.count = with_crossings ? state->crossings.count : 0;
    array_copy_bytes(copy->crossings.items, state->crossings.items,
                     copy->crossings.count * sizeof(carom_Crossing));
}

void sensor_state_begin_tick(SensorState *state) {
    size_t kept = 0;
    ARRAY_EACH (const SensorPair, pair, &state->pairs) {
        if (pair->inside) {
            state->pairs.items[kept++] =
                (SensorPair){.sensor = pair->sensor, .body = pair->body, .inside = true};
        }
    }
    rehash(state, kept);
    state->crossings.count = 0;
}

void sensor_state_forget(SensorState *state, uint32_t id) {
    size_t kept = 0;
    ARRAY_EACH (const SensorPair, pair, &state->pairs) {
        if (pair->sensor != id && pair->body != id) {
            state->pairs.items[kept++] = *pair;
        }
    }
    rehash(state, kept);
    kept = 0;
    ARRAY_EACH (const Follower, link, &state->followers) {
        if (link->sensor != id && link->leader != id) {
            state->followers.items[kept++] = *link;
        }
    }
    state->followers.count = kept;
}

void sensor_state_set(SensorState *state, Allocator *allocator, SensorPair pair) {
    if (!sensor_state_make_room(state, allocator, 1)) {
        return;
    }
    SensorPair *known = sensor_state_find(state, pair.sensor, pair.body);
    if (pair.inside != (known && known->inside)) {
        state->crossings.items[state->crossings.count++] = (carom_Crossing){
            .time = pair.since, .sensor = pair.sensor, .body = pair.body, .entered = pair.inside};
    }
    if (known) {
        pair.next = known->next;
        *known = pair;
    } else {
        state->pairs.items[state->pairs.count] = pair;
        link_pair(state, state->pairs.count++);
    }
}
