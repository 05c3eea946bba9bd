// Makes a world of a region's bodies, and runs the tick on it.

#include "core/parallel/region.h"
#include "core/step/exact.h"
#include "core/step/fast/prefetch.h"

enum { BODIES_AHEAD = 48 };

// ---- Which bodies

static void add_listed(const Partition *partition, size_t region, Membership membership,
                       Worker *worker) {
    SlotList *members = &worker->members;
    for (size_t batch = 0; batch < partition->batches; batch++) {
        const Runs runs = roster_runs(&partition->rosters[batch], region, membership);
        ARRAY_EACH (const Run, run, &runs) {
            if (!try_reserve_ample(&worker->allocator, members,
                                   members->count + (run->end - run->first))) {
                return;
            }
            uint32_t *to = members->items + members->count;
            members->count += run->end - run->first;
            for (uint32_t slot = run->first, end = run->end; slot < end; slot++) {
                *to++ = slot;
            }
        }
    }
}

static int by_slot(const void *a, const void *b) {
    return ORDER_OF(*(const uint32_t *)a, *(const uint32_t *)b);
}

uint32_t worker_find(const Worker *worker, uint32_t slot) {
    const uint32_t *members = worker->members.items;
    const uint32_t *found = bsearch(&slot, members, worker->owned, sizeof slot, by_slot);
    found = found ? found
                  : bsearch(&slot, members + worker->owned, worker->members.count - worker->owned,
                            sizeof slot, by_slot);
    return found ? (uint32_t)(found - members) : NO_SLOT;
}

// A body that meets a widened zone is listed for one of the cells under it, or for several.
static void add_widened(const Partition *partition, size_t index, Worker *worker) {
    const Layout *layout = &partition->layout;
    const Rect zone = partition->regions.items[index].zone;
    SlotList *members = &worker->members;
    for (size_t other = 0; other < layout_count(layout); other++) {
        if (layout_meets(layout, layout_cell(layout, other), zone)) {
            add_listed(partition, other, OWNED, worker);
            add_listed(partition, other, COPIED, worker);
        }
    }
    SlotList copies = {members->items + worker->owned, members->count - worker->owned, 0};
    members->count = worker->owned;
    ARRAY_EACH (const uint32_t, slot, &copies) {
        const Body *body = &partition->whole->world.bodies.items[*slot];
        if (layout_meets(layout, layout_footprint(layout, body), zone) &&
            !bsearch(slot, members->items, worker->owned, sizeof *slot, by_slot)) {
            members->items[members->count++] = *slot;
        }
    }

    copies.count = members->count - worker->owned;
    qsort(members->items + worker->owned, copies.count, sizeof(uint32_t), by_slot);
    members->count = worker->owned;
    ARRAY_EACH (const uint32_t, slot, &copies) {
        if (slot == copies.items || *slot != members->items[members->count - 1]) {
            members->items[members->count++] = *slot;
        }
    }
}

static bool list_members(const Partition *partition, size_t index, Worker *worker) {
    worker->members.count = 0;
    if (!try_reserve(&worker->allocator, &worker->members, 1)) {
        return false;
    }
    add_listed(partition, index, OWNED, worker);
    worker->owned = (uint32_t)worker->members.count;
    if (partition->regions.items[index].widened) {
        add_widened(partition, index, worker);
    } else {
        add_listed(partition, index, COPIED, worker);
    }
    return worker->allocator.refused == 0;
}

// ---- A world of their own

static bool copy_bodies(const World *whole, Worker *worker) {
    World *world = &worker->stepper.world;
    const SlotList members = worker->members;
    world->bodies.count = 0;
    if (!world_reserve(world, members.capacity)) {
        return false;
    }
    const Body *from = whole->bodies.items;
    Body *to = world->bodies.items;
    for (size_t i = 0; i < members.count; i++) {
        if (i + BODIES_AHEAD < members.count) {
            body_prefetch(&from[members.items[i + BODIES_AHEAD]]);
        }
        to[i] = from[members.items[i]];
    }
    world->bodies.count = members.count;
    return true;
}

// The arena, the path segments and the budget are the whole world's. Nothing is left of the
// worker's last region, so the counts do not depend on which worker has which.
static void begin_tick(const Stepper *whole, Stepper *stepper) {
    World *world = &stepper->world;
    world->arena = whole->world.arena;
    world->wall_loss = whole->world.wall_loss;
    world->last_id = whole->world.last_id;
    world->statics = whole->world.statics;
    world->sensors = whole->world.sensors;
    world->dynamic_sensors = whole->world.dynamic_sensors;
    world->has_sensors = whole->world.has_sensors;
    world->has_filters = whole->world.has_filters;
    world->holds.count = world->lasting.count = world->removed = 0;
    world->now = 0;
    stepper->tick = whole->tick;
    stepper->work = 0;
    stepper->stats = (carom_Stats){0};
    stepper->options.clock = whole->options.clock;
    stepper->trace.kinds = whole->trace.kinds;
    stepper->trace.limit = whole->trace.limit;
    stepper->index.coverage = COVERS_NOTHING;
    Broad *broad = &stepper->index.broad;
    broad->method = whole->index.broad.method;
    broad->cell_size = whole->index.broad.cell_size;
    broad->cell_in_use = 0;
    broad->checks = 0;
}

// A pair that two regions see counts for the owner of its lower slot, unless that body is inert.
static uint64_t count_own_pairs(const Worker *worker) {
    const uint32_t *members = worker->members.items;
    uint64_t count = 0;
    ARRAY_EACH (const Candidate, pair, &worker->stepper.index.candidates) {
        const bool owns_a = pair->a < worker->owned;
        if (owns_a == (pair->b < worker->owned)) {
            count += owns_a;
            continue;
        }
        const uint32_t own = owns_a ? pair->a : pair->b;
        const uint32_t copy = owns_a ? pair->b : pair->a;
        const Body *bodies = worker->stepper.world.bodies.items;
        count += body_is_inert(&bodies[copy]) ||
                 (!body_is_inert(&bodies[own]) && members[own] < members[copy]);
    }
    return count;
}

bool region_run(Partition *partition, size_t index, Worker *worker) {
    const Stepper *whole = partition->whole;
    Region *region = &partition->regions.items[index];
    Stepper *stepper = &worker->stepper;
    stepper->stage_started = whole->options.clock ? whole->options.clock() : 0;
    if (!list_members(partition, index, worker) || !copy_bodies(&whole->world, worker) ||
        !region_copy_sensed(partition, region, worker)) {
        return false;
    }
    begin_tick(whole, stepper);
    const Goal full_queue = {.time = -1,
                             .reports = SIZE_MAX,
                             .work = partition->most_work - atomic_load(&partition->work) + 1};
    if (exact_run(stepper, &full_queue) != CAROM_AT_TIME) {
        return false;
    }
    region->first_pairs = stepper->stats.pairs = count_own_pairs(worker);
    const bool recorded = region_record(partition, region, worker);
    trace_clear(&stepper->trace);
    stepper_end_stage(stepper, CAROM_STAGE_RESOLVE);
    region->stats = stepper->stats;
    region->stats.checks += stepper->index.broad.checks;
    return recorded && atomic_fetch_add(&partition->work, stepper->work) + stepper->work <=
                           partition->most_work;
}
