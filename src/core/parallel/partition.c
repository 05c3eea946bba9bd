// The steps of a tick in regions: list their bodies, run them, prove them, and merge them.

#include "core/parallel/region.h"

enum {
    BODIES_PER_BATCH = 2048, // at least
    ROUNDS = 8,              // of running and proving
    // Copies and reruns together may add half as many bodies as the world has, and this many more.
    SPARE_BODIES = 20000,
};

// ---- The jobs

static void fail_unless(Partition *partition, bool done) {
    if (!done) {
        partition->failed = true;
    }
}

static void list_batch(void *context, size_t batch, int index) {
    Partition *partition = context;
    Worker *worker = partition->workers.items[index];
    const World *world = &partition->whole->world;
    const uint32_t first = partition_batch_start(partition, batch);
    const uint32_t end = partition_batch_start(partition, batch + 1);
    memset((void *)(partition->latest.items + first), 0, (end - first) * sizeof(Change *));
    Lister lister =
        lister_begin(&partition->layout, end - first, &worker->runs, &worker->allocator);
    for (uint32_t slot = first; slot < end; slot++) {
        lister_add(&lister, &world->bodies.items[slot], slot);
    }
    fail_unless(partition, lister_finish(&lister, &partition->rosters[batch], &worker->allocator));
}

static void run_due(void *context, size_t item, int worker) {
    Partition *partition = context;
    fail_unless(partition, !partition->failed && region_run(partition, partition->due.items[item],
                                                            partition->workers.items[worker]));
}

static void prove(void *context, size_t index, int worker) {
    Partition *partition = context;
    Region *region = &partition->regions.items[index];
    region->due = !region_prove(partition, region, &partition->workers.items[worker]->allocator);
    fail_unless(partition, partition->workers.items[worker]->allocator.refused == 0);
}

// ---- The rounds

static void count_listed(Partition *partition) {
    for (size_t index = 0; index < layout_count(&partition->layout); index++) {
        partition->regions.items[index].listed = 0;
    }
    for (size_t batch = 0; batch < partition->batches; batch++) {
        ARRAY_EACH (const Run, run, &partition->rosters[batch].runs) {
            partition->regions.items[run->list / MEMBERSHIPS].listed += run->end - run->first;
        }
    }
}

// Returns how many bodies the regions have in all, or infinity if one has much of a large world.
static double start_regions(Partition *partition) {
    const Layout *layout = &partition->layout;
    const size_t most = partition->whole->world.bodies.count / 8 + SPARE_BODIES;
    double bodies = 0;
    count_listed(partition);
    partition->due.count = layout_count(layout);
    for (uint32_t index = 0; index < layout_count(layout); index++) {
        Region *region = &partition->regions.items[index];
        region->zone = rect_grow(layout_cell(layout, index), layout->halo);
        region->widened = false;
        partition->due.items[index] = index;
        bodies += region->listed > most ? INFINITY : (double)region->listed;
    }
    return bodies;
}

// Between walls, a zone has nothing beyond the arena.
static double area_of(const Layout *layout, Rect zone) {
    const Rect cells = rect_at(layout->origin.x, layout->origin.y, layout->columns * layout->cell.x,
                               layout->rows * layout->cell.y);
    const Vec2 size =
        rect_size(layout->arena.edges == CAROM_WALLS ? rect_intersection(zone, cells) : zone);
    return size.x * size.y;
}

static void fail_doubted(Partition *partition) {
    const Layout *layout = &partition->layout;
    for (size_t index = 0; index < layout_count(layout); index++) {
        const Region *region = &partition->regions.items[index];
        ARRAY_EACH (const uint32_t, doubted, &region->doubted) {
            Region *other = &partition->regions.items[*doubted];
            other->wanted =
                rect_union(other->wanted, layout_beside(layout, region->field, other->field));
            other->due = true;
        }
    }
}

// Returns about how many bodies the failed regions will now have in all.
static double widen_failed(Partition *partition, double margin) {
    const Layout *layout = &partition->layout;
    double bodies = 0;
    partition->due.count = 0;
    for (uint32_t index = 0; index < layout_count(layout); index++) {
        Region *region = &partition->regions.items[index];
        if (region->due) {
            const Rect first = rect_grow(layout_cell(layout, index), layout->halo);
            partition->near_misses +=
                !region->widened && rect_encloses(rect_grow(first, layout->halo), region->wanted);
            region->zone = rect_union(region->zone, rect_grow(region->wanted, margin));
            region->widened = true;
            partition->due.items[partition->due.count++] = index;
            bodies +=
                (double)region->listed * area_of(layout, region->zone) / area_of(layout, first);
        }
    }
    return bodies;
}

// Each round looks three times as far past what was found wanting, for a chain may be long.
static bool run_until_proved(Partition *partition, Pool *pool) {
    const double most_bodies = 1.5 * (double)partition->whole->world.bodies.count + SPARE_BODIES;
    double bodies = start_regions(partition);
    double margin = partition->layout.halo;
    for (int round = 0; round < ROUNDS && partition->due.count && bodies <= most_bodies; round++) {
        partition->whole->stats.reruns += round ? partition->due.count : 0;
        pool_for(pool, partition->due.count, run_due, partition);
        if (partition->failed) {
            return false;
        }
        pool_for(pool, layout_count(&partition->layout), prove, partition);
        fail_doubted(partition);
        bodies += widen_failed(partition, margin);
        margin *= 3;
    }
    return partition->due.count == 0 && !partition->failed;
}

// ---- The whole

// The plain tick would refuse a crowd that no region finds too much.
static bool is_crowded(const Partition *partition) {
    uint64_t pairs = 0;
    for (size_t index = 0; index < layout_count(&partition->layout); index++) {
        pairs += partition->regions.items[index].first_pairs;
    }
    return pairs > stepper_pair_limit(&partition->whole->world) /
                       2; // with wrapped edges, it may count more
}

// The time that passed is shared among the stages as the regions' own was.
static void add_stats(const Partition *partition, double seconds) {
    carom_Stats *stats = &partition->whole->stats;
    double total = 0;
    stats->regions = layout_count(&partition->layout);
    stats->cell_size = partition->regions.items[stats->regions / 2].stats.cell_size;
    for (size_t index = 0; index < stats->regions; index++) {
        const carom_Stats *part = &partition->regions.items[index].stats;
        stats->checks += part->checks;
        stats->pairs += part->pairs;
        stats->jams += part->jams;
        for (int stage = 0; stage < CAROM_STAGES; stage++) {
            stats->seconds[stage] += part->seconds[stage];
            total += part->seconds[stage];
        }
    }
    for (int stage = 0; stage < CAROM_STAGES && total > 0; stage++) {
        stats->seconds[stage] *= seconds / total;
    }
}

bool partition_run(Partition *partition, Pool *pool, Stepper *whole, const Layout *layout,
                   int64_t most_work) {
    const carom_Clock clock = whole->options.clock;
    const double started = clock ? clock() : 0;
    const size_t batches = whole->world.bodies.count / BODIES_PER_BATCH + 1;
    partition->whole = whole;
    const bool listed =
        partition->listed && whole->undisturbed && partition->next.seconds == layout->seconds;
    partition->layout = listed ? partition->next : *layout;
    partition->next = *layout;
    partition->listed = false;
    partition->batches = batches < MOST_BATCHES ? batches : MOST_BATCHES;
    partition->most_work = most_work;
    partition->near_misses = 0;
    partition->work = 0;
    partition->failed = false;
    if (!partition_reserve(partition, pool)) {
        return false;
    }
    pool_for(pool, listed ? 0 : partition->batches, list_batch, partition);
    if (partition->failed || !run_until_proved(partition, pool) || is_crowded(partition) ||
        !partition_has_all_sensed(partition) || !partition_merge(partition, pool)) {
        return false;
    }
    add_stats(partition, clock ? clock() - started : 0);
    return true;
}
