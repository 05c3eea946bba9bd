// Gives the whole world what the regions found: its impacts in order, and each body's motion.

#include "core/regions/region.h"

enum { SLICES = 16 }; // of the tick, whose impacts are sorted side by side

// ---- Impacts

static double slice_start(const Partition *partition, size_t slice) {
    return slice < SLICES ? partition->whole->tick.seconds / SLICES * (double)slice : INFINITY;
}

static size_t first_episode_from(const Region *region, double time) {
    size_t low = 0;
    for (size_t high = region->episodes.count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        if (region->episodes.items[middle].time < time) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

// An event queue sorts episodes as the plain tick would have. Each stands there as its opener, with
// its region and its place for slots. Returns how many impacts come before the slice.
static size_t queue_episodes(const Partition *partition, size_t slice, Stepper *stepper) {
    const double start = slice_start(partition, slice);
    const double end = slice_start(partition, slice + 1);
    size_t before = 0;
    event_queue_clear(&stepper->queue);
    for (uint32_t index = 0; index < layout_count(&partition->layout); index++) {
        const Region *region = &partition->regions.items[index];
        const Episode *episodes = region->episodes.items;
        size_t at = first_episode_from(region, start);
        before += at ? episodes[at - 1].end : 0;
        for (; at < region->episodes.count && episodes[at].time < end; at++) {
            prefetch(&region->impacts.items[episodes[at].first]);
            // The difference is exact, since the time is at most twice the start, unless that is 0.
            event_queue_add(&stepper->queue, &stepper->world,
                            &(Event){.time = episodes[at].time - start,
                                     .ids = episodes[at].ids,
                                     .slots = {index, (uint32_t)at},
                                     .image = episodes[at].image});
        }
    }
    event_queue_start(&stepper->queue, stepper->world.allocator,
                      real_min(end, partition->whole->tick.seconds) - start);
    return before;
}

static void merge_slice(void *context, size_t slice, int worker) {
    Partition *partition = context;
    Stepper *stepper = &partition->workers.items[worker]->stepper;
    carom_Impact *to = partition->whole->impacts.items + queue_episodes(partition, slice, stepper);
    if (stepper->world.allocator->refused != 0) {
        partition->failed = true;
        return;
    }
    ARRAY_EACH (const Event, event, &stepper->queue.sorted) {
        const Region *region = &partition->regions.items[event->slots[0]];
        const Episode *episode = &region->episodes.items[event->slots[1]];
        for (uint32_t at = episode->first; at < episode->end; at++) {
            *to++ = region->impacts.items[at];
        }
    }
}

static bool merge_impacts(Partition *partition, Pool *pool) {
    Stepper *whole = partition->whole;
    size_t count = 0;
    for (size_t index = 0; index < layout_count(&partition->layout); index++) {
        count += partition->regions.items[index].impacts.count;
    }
    if (!try_reserve_ample(&partition->workers.items[0]->allocator, &whole->impacts, count)) {
        return false;
    }
    pool_for(pool, count ? SLICES : 0, merge_slice, partition);
    whole->impacts.count = partition->failed ? 0 : count;
    return !partition->failed;
}

// ---- Bodies

// Reading every body from memory is much of the cost of listing it, so that is done here too, in
// the hope that the next tick will find the bodies as this one leaves them.
static void move_batch(void *context, size_t batch, int index) {
    enum { AHEAD = 24 };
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
    if (!merge_impacts(partition, pool)) {
        return false;
    }
    partition->listed = true;
    pool_for(pool, partition->batches, move_batch, partition);
    for (size_t index = 0; index < layout_count(&partition->layout); index++) {
        ARRAY_EACH (const uint32_t, slot, &partition->regions.items[index].removed) {
            world_remove(world, &world->bodies.items[*slot]);
        }
    }
    return true;
}
