// Gives the whole world what the regions found: its impacts in order, and each body's motion.

#include "core/regions/region.h"

enum { SLICES = 32 }; // of the tick, whose impacts are sorted side by side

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

static void move_batch(void *context, size_t batch, int worker) {
    enum { AHEAD = 24 };
    static const Change none = {0};
    (void)worker;
    const Partition *partition = context;
    const World world = partition->whole->world; // copies, which can stay in registers
    const double seconds = partition->whole->tick.seconds;
    const Change *const *latest = partition->latest.items;
    const uint32_t next = partition_batch_start(partition, batch + 1);
    const uint32_t end = next < world_active(&world) ? next : world_active(&world);
    for (uint32_t slot = partition_batch_start(partition, batch); slot < end; slot++) {
        Body *body = &world.bodies.items[slot];
        if (slot + AHEAD < end) {
            prefetch(body + AHEAD);
            prefetch(&latest[slot + 4 * AHEAD < end ? slot + 4 * AHEAD : slot]);
            change_prefetch(latest[slot + AHEAD] ? latest[slot + AHEAD] : &none);
        }
        world_move(&world, &body->mover.motion, seconds);
        if (latest[slot]) {
            body->mover.motion = latest[slot]->end;
        }
    }
}

bool partition_merge(Partition *partition, Pool *pool) {
    World *world = &partition->whole->world;
    if (!merge_impacts(partition, pool)) {
        return false;
    }
    pool_for(pool, partition->batches, move_batch, partition);
    for (size_t index = 0; index < layout_count(&partition->layout); index++) {
        ARRAY_EACH (const uint32_t, slot, &partition->regions.items[index].removed) {
            world_remove(world, &world->bodies.items[*slot]);
        }
    }
    return true;
}
