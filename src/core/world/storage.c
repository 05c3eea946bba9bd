#include "core/world/storage.h"

#include <assert.h>

enum { SETTLES_AT_ONCE = 256 }; // an index of so few bodies is built in no time

static uint32_t *entry_of(const World *world, uint32_t id) {
    return &world->by_id.items[world_rank(world, id)];
}

static void move_body(World *world, uint32_t from, uint32_t to) {
    Body *bodies = world->bodies.items;
    bodies[to] = bodies[from];
    *entry_of(world, bodies[to].id) = to;
}

// Exchanges a body of the scenery for one that is not.
static void swap_scenery(World *world, uint32_t settled, uint32_t other) {
    const Body displaced = world->bodies.items[other];
    uint32_t *entries[2] = {entry_of(world, world->bodies.items[settled].id),
                            entry_of(world, displaced.id)};
    world->bodies.items[other] = world->bodies.items[settled];
    world->bodies.items[settled] = displaced;
    *entries[0] = other;
    *entries[1] = settled;
    scenery_move(&world->scenery, settled, other);
}

bool storage_insert(World *world, const carom_Body *def) {
    Scenery *scenery = &world->scenery;
    const uint32_t slot = (uint32_t)world->bodies.count;
    const size_t rank = world_rank(world, def->id);
    assert(rank == slot || world->bodies.items[world->by_id.items[rank]].id != def->id);
    if ((scenery->count && !try_resize(world->allocator, &scenery->places, slot + 1)) ||
        !world_add(world, def)) {
        return false;
    }
    memmove(world->by_id.items + rank + 1, world->by_id.items + rank,
            (slot - rank) * sizeof(uint32_t));
    world->by_id.items[rank] = slot;
    if (scenery->count) {
        swap_scenery(world, slot - scenery->count, slot);
    }
    return true;
}

Body *storage_activate(World *world, Body *body) {
    const uint32_t slot = world_slot(world, body);
    const uint32_t first = world_active(world);
    if (slot < first) {
        return body;
    }
    scenery_drop(&world->scenery, slot);
    if (slot != first) {
        swap_scenery(world, first, slot);
    }
    return &world->bodies.items[first];
}

// ---- Compaction

static uint32_t lowest_removed_id(const World *world) {
    uint32_t lowest = UINT32_MAX;
    for (uint32_t slot = 0; slot < world_active(world); slot++) {
        const Body *body = &world->bodies.items[slot];
        lowest = body->removed && body->id < lowest ? body->id : lowest;
    }
    return lowest;
}

static void forget_removed_ids(World *world) {
    const Body *bodies = world->bodies.items;
    const uint32_t active = world_active(world);
    size_t kept = world_rank(world, lowest_removed_id(world));
    for (size_t rank = kept; rank < world->by_id.count; rank++) {
        const uint32_t slot = world->by_id.items[rank];
        if (slot < active && bodies[slot].removed) {
            compound_release(bodies[slot].mover.shape.compound);
        } else {
            world->by_id.items[kept++] = slot;
        }
    }
    world->by_id.count = kept;
}

// The last active body fills the hole, and the last of the scenery fills the one that it leaves.
static void fill_hole(World *world, uint32_t hole) {
    const uint32_t last_active = world_active(world) - 1;
    const uint32_t last = (uint32_t)--world->bodies.count;
    if (hole != last_active) {
        move_body(world, last_active, hole);
    }
    if (last != last_active) {
        move_body(world, last, last_active);
        scenery_move(&world->scenery, last, last_active);
    }
}

bool storage_compact(World *world) {
    if (!world->removed) {
        return false;
    }
    ARRAY_EACH (const uint32_t, id, &world->scenery.removed) {
        storage_activate(world, &world->bodies.items[*entry_of(world, *id)]);
    }
    forget_removed_ids(world);
    for (uint32_t slot = world_active(world); slot-- > 0;) {
        if (world->bodies.items[slot].removed) {
            fill_hole(world, slot);
        }
    }
    assert(world->by_id.count == world->bodies.count);
    world->scenery.removed.count = 0;
    world->removed = 0;
    return true;
}

// ---- Settling

// In place, since a second copy of the bodies would be most of the memory of a large world.
void storage_permute(World *world, uint32_t *places, uint32_t count) {
    ARRAY_EACH (uint32_t, slot, &world->by_id) {
        *slot = *slot < count ? places[*slot] : *slot;
    }
    Body *bodies = world->bodies.items;
    for (uint32_t slot = 0; slot < count; slot++) {
        while (places[slot] != slot) {
            const uint32_t target = places[slot];
            const Body displaced = bodies[target];
            bodies[target] = bodies[slot];
            bodies[slot] = displaced;
            places[slot] = places[target];
            places[target] = target;
        }
    }
}

// To index a body costs about as much as to carry it through a tick. So a door that is moved on
// every tick does not have a whole level indexed afresh each time.
bool storage_settle(World *world, SlotList *scratch) {
    assert(!world->removed && world->now == 0);
    Scenery *scenery = &world->scenery;
    const uint32_t count = (uint32_t)world->bodies.count;
    const uint32_t waiting = world->statics - scenery->count;
    scenery->waited += waiting;
    if (!waiting || scenery->waited + SETTLES_AT_ONCE < scenery->count ||
        !scenery_reserve(scenery, world->allocator, world->statics, count) ||
        !try_resize(world->allocator, scratch, count)) {
        return false;
    }
    uint32_t next[2] = {0, count - world->statics};
    for (uint32_t slot = 0; slot < count; slot++) {
        scratch->items[slot] = next[world->bodies.items[slot].type == CAROM_STATIC]++;
    }
    storage_permute(world, scratch->items, count);
    scenery_build(scenery, world->allocator, world->bodies.items, next[0], count);
    return true;
}
