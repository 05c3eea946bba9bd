// What regions keep from tick to tick, so that a steady one allocates nothing.

#include "core/parallel/region.h"

static bool add_worker(Partition *partition, Pool *pool, Allocator *allocator) {
    Worker *worker = allocator_zeroed(allocator, sizeof *worker);
    // NOLINTNEXTLINE(bugprone-sizeof-expression): it is an array of pointers
    if (!worker || !try_push(allocator, &partition->workers, worker)) {
        allocator_free(allocator, worker);
        return false;
    }
    worker->allocator = pool_allocator(pool);
    worker->stepper.world.allocator = worker->stepper.index.broad.allocator = &worker->allocator;
    return true;
}

// Among hundreds of regions, one or another would be the busiest it has ever been on most ticks.
// Their mean is steady, so each has room for well over the last tick's mean.
static void reserve_records(Partition *partition, size_t count, Allocator *allocator) {
    Region *regions = partition->regions.items;
    size_t changes = 0;
    size_t impacts = 0;
    for (const Region *region = regions; region < regions + count; region++) {
        changes += region->changes.count;
        impacts += region->impacts.count;
    }
    for (Region *region = regions; region < regions + count; region++) {
        try_reserve_ample(allocator, &region->changes, 2 * changes / count);
        try_reserve_ample(allocator, &region->runaways, changes / count / 8);
        try_reserve_ample(allocator, &region->impact_episodes, 2 * impacts / count);
        try_reserve_ample(allocator, &region->impacts, 2 * impacts / count);
        try_reserve_ample(allocator, &region->traced,
                          partition->whole->trace.kinds ? 2 * impacts / count : 0);
    }
}

bool partition_reserve(Partition *partition, Pool *pool) {
    Allocator allocator = pool_allocator(pool);
    const size_t count = layout_count(&partition->layout);
    const size_t slots = partition->whole->world.bodies.count;
    // NOLINTNEXTLINE(bugprone-sizeof-expression): it is an array of pointers
    bool enough = try_resize(&allocator, &partition->latest, slots) &&
                  try_reserve(&allocator, &partition->due, count) &&
                  partition_find_sensed(partition, &allocator);
    while (enough && partition->regions.count < count) {
        enough = try_push(&allocator, &partition->regions, (Region){0});
    }
    while (enough && partition->workers.count < (size_t)pool_size(pool)) {
        enough = add_worker(partition, pool, &allocator);
    }
    if (enough) {
        reserve_records(partition, count, &allocator);
    }
    ARRAY_EACH (Worker *, worker, &partition->workers) {
        (*worker)->allocator.refused = 0;
    }
    return enough;
}

static void free_region(Region *region, Allocator *allocator) {
    array_release(allocator, &region->doubted);
    array_release(allocator, &region->changes);
    array_release(allocator, &region->copies);
    array_release(allocator, &region->runaways);
    array_release(allocator, &region->removed);
    array_release(allocator, &region->impact_episodes);
    array_release(allocator, &region->crossing_episodes);
    array_release(allocator, &region->impacts);
    array_release(allocator, &region->traced);
    array_release(allocator, &region->crossings);
}

static void free_worker(Worker *worker, Allocator *allocator) {
    worker->stepper.world.bodies.count = 0; // their shapes were borrowed
    stepper_free(&worker->stepper);
    array_release(allocator, &worker->members);
    array_release(allocator, &worker->changes);
    array_release(allocator, &worker->runs);
    array_release(allocator, &worker->keys);
    allocator_free(allocator, worker);
}

void partition_free(Partition *partition, Allocator *allocator) {
    ARRAY_EACH (Region, region, &partition->regions) {
        free_region(region, allocator);
    }
    ARRAY_EACH (Worker *, worker, &partition->workers) {
        free_worker(*worker, allocator);
    }
    for (size_t batch = 0; batch < MOST_BATCHES; batch++) {
        roster_free(&partition->rosters[batch], allocator);
    }
    array_release(allocator, &partition->regions);
    array_release(allocator, &partition->workers);
    array_release(allocator, &partition->latest);
    array_release(allocator, &partition->due);
    array_release(allocator, &partition->sensed);
}
