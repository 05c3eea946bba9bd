// Gives each region what the world remembers of its sensors: which bodies are inside which.

#include "core/parallel/region.h"

bool partition_find_sensed(Partition *partition, Allocator *allocator) {
    const World *world = &partition->whole->world;
    partition->sensed.count = 0;
    ARRAY_EACH (SensorPair, pair, &partition->whole->sensors.pairs) {
        const Body *sensor = world_find(world, pair->sensor);
        const Body *body = world_find(world, pair->body);
        pair->inside = sensor && body;
        if (pair->inside) {
            try_push(allocator, &partition->sensed,
                     (Pair){world_slot(world, sensor), world_slot(world, body)});
        }
    }
    sensor_state_begin_tick(&partition->whole->sensors); // again, to drop the pairs that are gone
    return allocator->refused == 0;
}

// The tick looks up the bodies of these pairs by id, and no others.
static void order_by_id(Worker *worker) {
    World *world = &worker->stepper.world;
    array_sort(&worker->keys, array_order_keys);
    world->by_id.count = 0;
    ARRAY_EACH (const uint64_t, key, &worker->keys) {
        if (key == worker->keys.items || key[0] != key[-1]) {
            try_push(&worker->allocator, &world->by_id, (uint32_t)*key);
        }
    }
}

bool region_copy_sensed(const Partition *partition, Region *region, Worker *worker) {
    SensorState *state = &worker->stepper.sensors;
    sensor_state_clear(state);
    worker->keys.count = region->sensed = 0;
    uint32_t sensor = NO_SLOT;
    for (size_t i = 0; i < partition->sensed.count; i++) {
        const Pair *slots = &partition->sensed.items[i];
        sensor = i && slots[0].a == slots[-1].a ? sensor : worker_find(worker, slots->a);
        const uint32_t body = sensor == NO_SLOT ? NO_SLOT : worker_find(worker, slots->b);
        if (body != NO_SLOT) {
            const SensorPair pair = partition->whole->sensors.pairs.items[i];
            sensor_state_set(state, &worker->allocator, pair);
            try_push(&worker->allocator, &worker->keys, (uint64_t)pair.sensor << 32U | sensor);
            try_push(&worker->allocator, &worker->keys, (uint64_t)pair.body << 32U | body);
            region->sensed += body < worker->owned;
        }
    }
    state->crossings.count = 0; // they entered before this tick
    order_by_id(worker);
    return worker->allocator.refused == 0;
}

// A body that its user has moved far from its sensor has yet to leave it, and no region knows.
bool partition_has_all_sensed(const Partition *partition) {
    size_t count = 0;
    for (size_t index = 0; index < layout_count(&partition->layout); index++) {
        count += partition->regions.items[index].sensed;
    }
    return count == partition->sensed.count;
}
