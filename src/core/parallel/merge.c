// Gives the whole world what the regions found: its impacts in order, and each body's motion.

#include "core/parallel/region.h"

enum { SLICES = 16 }; // of the tick, whose impacts are sorted side by side

// Episodes are sorted as the plain tick sorts their openers. The slots say where to find one again.
static Event opener_of(const Episode *episode, uint32_t region, uint32_t place) {
    return (Event){.time = episode->time,
                   .ids = episode->ids,
                   .slots = {region, place},
                   .image = episode->image};
}

// ---- Impacts

static double slice_start(const Partition *partition, size_t slice) {
    return slice < SLICES ? partition->whole->tick.seconds / SLICES * (double)slice : INFINITY;
}

static size_t first_episode_from(const Region *region, double time) {
    size_t low = 0;
    for (size_t high = region->impact_episodes.count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        if (region->impact_episodes.items[middle].time < time) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

// Returns how many impacts come before the slice.
static size_t queue_episodes(const Partition *partition, size_t slice, Stepper *stepper) {
    const double start = slice_start(partition, slice);
    const double end = slice_start(partition, slice + 1);
    size_t before = 0;
    event_queue_clear(&stepper->queue);
    for (uint32_t index = 0; index < layout_count(&partition->layout); index++) {
        const Region *region = &partition->regions.items[index];
        const Episode *episodes = region->impact_episodes.items;
        size_t at = first_episode_from(region, start);
        before += at ? episodes[at - 1].end : 0;
        for (; at < region->impact_episodes.count && episodes[at].time < end; at++) {
            prefetch(&region->impacts.items[episodes[at].first]);
            Event opener = opener_of(&episodes[at], index, (uint32_t)at);
            opener.time -= start; // exactly, since it is at most twice that, unless that is 0
            event_queue_add(&stepper->queue, &stepper->world, &opener);
        }
    }
    event_queue_start(&stepper->queue, stepper->world.allocator,
                      real_min(end, partition->whole->tick.seconds) - start);
    return before;
}

static void merge_slice(void *context, size_t slice, int worker) {
    Partition *partition = context;
    Stepper *stepper = &partition->workers.items[worker]->stepper;
    Stepper *whole = partition->whole;
    const size_t traced = whole->trace.kinds ? whole->trace.limit : 0;
    size_t to = queue_episodes(partition, slice, stepper);
    if (stepper->world.allocator->refused != 0) {
        partition->failed = true;
        return;
    }
    ARRAY_EACH (const Event, event, &stepper->queue.sorted) {
        const Region *region = &partition->regions.items[event->slots[0]];
        const Episode *episode = &region->impact_episodes.items[event->slots[1]];
        for (uint32_t at = episode->first; at < episode->end; at++, to++) {
            whole->impacts.items[to] = region->impacts.items[at];
            if (to < traced) {
                whole->trace.events.items[to] = region->traced.items[at];
            }
        }
    }
}

static bool merge_impacts(Partition *partition, Pool *pool) {
    Stepper *whole = partition->whole;
    size_t count = 0;
    for (size_t index = 0; index < layout_count(&partition->layout); index++) {
        count += partition->regions.items[index].impacts.count;
    }
    Allocator *allocator = &partition->workers.items[0]->allocator;
    const size_t traced = count < whole->trace.limit ? count : whole->trace.limit;
    if (!try_reserve_ample(allocator, &whole->impacts, count) ||
        (whole->trace.kinds && !try_reserve_ample(allocator, &whole->trace.events, traced))) {
        return false;
    }
    pool_for(pool, count ? SLICES : 0, merge_slice, partition);
    if (partition->failed) {
        return false;
    }
    whole->impacts.count = count;
    if (whole->trace.kinds) {
        trace_adopt(&whole->trace, traced, count - traced);
    }
    return true;
}

// ---- Crossings, which are few

// Leaves their episodes in the whole world's queue, and makes room for them.
static bool queue_crossings(const Partition *partition) {
    Stepper *whole = partition->whole;
    Allocator *allocator = &partition->workers.items[0]->allocator;
    EventList *sorted = &whole->queue.sorted;
    size_t count = sorted->count = 0;
    for (uint32_t index = 0; index < layout_count(&partition->layout); index++) {
        const Region *region = &partition->regions.items[index];
        for (uint32_t at = 0; at < region->crossing_episodes.count; at++) {
            try_push(allocator, sorted, opener_of(&region->crossing_episodes.items[at], index, at));
        }
        count += region->crossings.count;
    }
    array_sort(sorted, event_order);
    return !count ||
           (sensor_state_make_room(&whole->sensors, allocator, count) && allocator->refused == 0);
}

static void merge_crossings(const Partition *partition) {
    Stepper *whole = partition->whole;
    ARRAY_EACH (const Event, event, &whole->queue.sorted) {
        const Region *region = &partition->regions.items[event->slots[0]];
        const Episode *episode = &region->crossing_episodes.items[event->slots[1]];
        for (uint32_t at = episode->first; at < episode->end; at++) {
            const carom_Crossing *crossing = &region->crossings.items[at];
            sensor_state_set(&whole->sensors, whole->world.allocator,
                             (SensorPair){.sensor = crossing->sensor,
                                          .body = crossing->body,
                                          .inside = crossing->entered,
                                          .since = crossing->time});
        }
    }
}

// ---- Bodies

// Reading every body from memory is much of the cost of listing it, so that is done here too, in
// the hope that the next tick will find the bodies as this one leaves them.
static void move_batch(void *context, size_t batch, int index) {
    enum { AHEAD = 64 };
    Partition *partition = context;
    Worker *worker = partition->workers.items[index];
    const World world = partition->whole->world; // copies, which can stay in registers
    const double seconds = partition->whole->tick.seconds;
    const Change **latest = partition->latest.items;
    const uint32_t first = partition_batch_start(partition, batch);
    const uint32_t end = partition_batch_start(partition, batch + 1);
    Lister lister = lister_begin(&partition->next, end - first, &worker->runs, &worker->allocator);
    for (uint32_t slot = first; slot < end; slot++) {
        Body *body = &world.bodies.items[slot];
        if (slot + 2 * AHEAD < end) {
            prefetch(body + AHEAD);
            prefetch(&latest[slot + 2 * AHEAD]);
            change_prefetch(latest[slot + AHEAD]);
        }
        if (latest[slot]) {
            body->mover.motion = latest[slot]->end;
            latest[slot] = NULL;
        } else if (slot < world_active(&world)) {
            world_move(&world, &body->mover.motion, seconds);
        }
        lister_add(&lister, body, slot);
    }
    if (!lister_finish(&lister, &partition->rosters[batch], &worker->allocator)) {
        partition->listed = false;
    }
}

bool partition_merge(Partition *partition, Pool *pool) {
    World *world = &partition->whole->world;
    if (!queue_crossings(partition) || !merge_impacts(partition, pool)) {
        return false;
    }
    merge_crossings(partition);
    partition->listed = true;
    pool_for(pool, partition->batches, move_batch, partition);
    for (size_t index = 0; index < layout_count(&partition->layout); index++) {
        ARRAY_EACH (const uint32_t, slot, &partition->regions.items[index].removed) {
            world_remove(world, &world->bodies.items[*slot]);
        }
    }
    return true;
}
