#include "core/world/world.h"

#include "base/hash.h"

#include <assert.h>

// In units of the average distance between bodies.
#define LONGEST_IN_SPACINGS 6.0

static void release_shapes(World *world) {
    ARRAY_EACH (const Body, body, &world->bodies) {
        compound_release(body->mover.shape.compound);
    }
}

void world_free(World *world) {
    release_shapes(world);
    array_release(world->allocator, &world->storage);
    array_release(world->allocator, &world->by_id);
    array_release(world->allocator, &world->holds);
    array_release(world->allocator, &world->lasting);
    scenery_free(&world->scenery, world->allocator);
}

// Each body starts on a cache line, so that visiting one costs two lines and not three.
bool world_reserve(World *world, size_t count) {
    enum { LINE = 64 };
    _Static_assert(sizeof(Body) <= 2 * (size_t)LINE, "a larger body slows every large world");
    const size_t old_offset =
        (size_t)((uintptr_t)world->bodies.items - (uintptr_t)world->storage.items);
    if (!try_reserve(world->allocator, &world->storage, count * sizeof(Body) + LINE)) {
        return false;
    }
    const size_t offset = (LINE - (uintptr_t)world->storage.items % LINE) % LINE;
    if (offset != old_offset) {
        memmove(world->storage.items + offset, world->storage.items + old_offset,
                world->bodies.count * sizeof(Body));
    }
    world->bodies.items = (void *)(world->storage.items + offset);
    world->bodies.capacity = (world->storage.capacity - offset) / sizeof(Body);
    return true;
}

bool world_cover_slots(const World *world, SlotList *list) {
    const size_t known = list->count;
    if (known >= world->bodies.count) {
        return true;
    }
    if (!try_resize(world->allocator, list, world->bodies.count)) {
        return false;
    }
    memset(list->items + known, 0, (list->count - known) * sizeof *list->items);
    return true;
}

bool world_copy(World *copy, const World *world) {
    Allocator *allocator = copy->allocator;
    const Scenery *scenery = &world->scenery;
    if (!world_reserve(copy, world->bodies.count) ||
        !try_reserve(allocator, &copy->by_id, world->by_id.count) ||
        !try_reserve(allocator, &copy->holds, world->holds.count) ||
        !try_reserve(allocator, &copy->lasting, world->lasting.count) ||
        (scenery->count && !scenery_reserve(&copy->scenery, allocator, scenery->tree.leaves.count,
                                            scenery->places.count))) {
        return false;
    }
    release_shapes(copy);
    const World old = *copy;
    *copy = *world;
    copy->allocator = allocator;
    copy->storage = old.storage;
    copy->bodies = old.bodies;
    copy->bodies.count = world->bodies.count;
    array_copy_bytes(copy->bodies.items, world->bodies.items, world->bodies.count * sizeof(Body));
    copy->by_id = old.by_id;
    copy->holds = old.holds;
    copy->lasting = old.lasting;
    copy->scenery = old.scenery;
    scenery_copy(&copy->scenery, allocator, scenery);
    ARRAY_EACH (const Body, body, &world->bodies) {
        compound_retain(body->mover.shape.compound);
    }
    return try_copy(allocator, &copy->by_id, &world->by_id) &&
           try_copy(allocator, &copy->lasting, &world->lasting) &&
           try_copy(allocator, &copy->holds, &world->holds);
}

void world_count_body(World *world, const Body *body, int change) {
    world->statics += (uint32_t)(body->type == CAROM_STATIC ? change : 0);
    world->kinematics += (uint32_t)(body->type == CAROM_KINEMATIC ? change : 0);
    world->sensors += (uint32_t)(body->response == CAROM_SENSOR ? change : 0);
    world->dynamic_sensors +=
        (uint32_t)(body->response == CAROM_SENSOR && body->type == CAROM_DYNAMIC ? change : 0);
    world->has_sensors |= body->response == CAROM_SENSOR;
    world->has_filters |= body->filter.ignores != 0;
}

bool world_add(World *world, const carom_Body *def) {
    assert(def->id);
    const size_t slot = world->bodies.count;
    if (!world_reserve(world, slot + 1) ||
        !try_push(world->allocator, &world->by_id, (uint32_t)slot)) {
        return false;
    }
    Body *body = &world->bodies.items[world->bodies.count++];
    *body = body_make(def, &world->arena);
    body->clock = world->now;
    compound_retain(def->shape.compound);
    world_count_body(world, body, 1);
    world->last_id = def->id > world->last_id ? def->id : world->last_id;
    return true;
}

static Body *body_at(const World *world, size_t rank) {
    return &world->bodies.items[world->by_id.items[rank]];
}

// Ids run from 1 to last_id, and no two are the same. So only as many places need searching as
// there are unused ids, which is often none.
size_t world_rank(const World *world, uint32_t id) {
    const size_t count = world->by_id.count;
    if (id == 0 || id > world->last_id) {
        return id ? count : 0;
    }
    const size_t most_after = (size_t)(world->last_id - id) + 1;
    size_t low = most_after < count ? count - most_after : 0;
    for (size_t high = id - 1 < count ? id - 1 : count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        if (body_at(world, middle)->id < id) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

const Body *world_sort_ids(World *world) {
    ARRAY(uint64_t) keys = {0};
    bool sorted = try_resize(world->allocator, &keys, world->bodies.count);
    for (size_t slot = 0; slot < keys.count; slot++) {
        keys.items[slot] = (uint64_t)world->bodies.items[slot].id << 32U | slot;
        sorted = sorted && (slot == 0 || keys.items[slot - 1] < keys.items[slot]);
    }
    if (!sorted) {
        array_sort(&keys, array_order_keys);
    }
    const Body *twin = NULL;
    for (size_t rank = 0; rank < keys.count && !twin; rank++) {
        world->by_id.items[rank] = (uint32_t)keys.items[rank];
        twin = rank && keys.items[rank - 1] >> 32U == keys.items[rank] >> 32U ? body_at(world, rank)
                                                                              : NULL;
    }
    array_release(world->allocator, &keys);
    return twin;
}

Body *world_find(const World *world, uint32_t id) {
    const size_t rank = world_rank(world, id);
    Body *body = rank < world->by_id.count ? body_at(world, rank) : NULL;
    return body && body->id == id && !body->removed ? body : NULL;
}

void world_remove(World *world, Body *body) {
    assert(!body->removed);
    world->removed++;
    body->removed = true;
    body_change_path(body);
    world_count_body(world, body, -1);
    if (world_slot(world, body) >= world_active(world)) {
        world->scenery.removed.items[world->scenery.removed.count++] = body->id;
    }
}

static size_t hold_rank(const World *world, uint32_t id) {
    size_t low = 0;
    for (size_t high = world->holds.count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        if (world->holds.items[middle].id < id) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

const Hold *world_find_hold(const World *world, const Body *body) {
    assert(body->jam);
    return &world->holds.items[hold_rank(world, body->id)];
}

bool world_hold(World *world, Body *body, Jam jam, const Motion *whole) {
    const size_t rank = hold_rank(world, body->id);
    const size_t later = world->holds.count - rank;
    if (!later || world->holds.items[rank].id != body->id) {
        if (!try_push(world->allocator, &world->holds, (Hold){0})) {
            return false;
        }
        memmove(world->holds.items + rank + 1, world->holds.items + rank, later * sizeof(Hold));
    }
    world->holds.items[rank] = (Hold){body->id, whole->velocity, whole->spin};
    body->jam = jam & 3U;
    return true;
}

void world_reset_clocks(World *world) {
    for (size_t slot = 0, end = world_active(world); slot < end; slot++) {
        Body *body = &world->bodies.items[slot];
        world_update_motion(world, body, &body->mover.motion);
        body_reset_clock(body);
    }
    world->holds.count = 0;
    world->now = 0;
    world->overshoots = false;
}

double world_longest_sweep(const World *world) {
    const Vec2 size = world->arena.size;
    // Sensors are left out, so that adding one moves the end of no other body's path segment.
    const double count = (double)(world->bodies.count - world->removed - world->sensors) + 1;
    // In a long thin arena the bodies are spaced along a line.
    const double spacing =
        real_max(sqrt(size.x * size.y / count), real_max(size.x, size.y) / count);
    // A box may reach into the next copy of a wrapped arena, but not across many.
    const double wrap_limit =
        world->arena.edges == CAROM_WRAP ? real_min(size.x, size.y) : INFINITY;
    return real_min(LONGEST_IN_SPACINGS * spacing, wrap_limit);
}

// Compensated, so that the sum of a million bodies is good to the last digit or two.
double world_energy(const World *world) {
    double sum = 0;
    double lost = 0;
    WORLD_EACH (const Body, body, world) {
        const Motion motion = world_motion(world, body);
        const double term = body_energy(body, &motion) - lost;
        const double next = sum + term;
        lost = (next - sum) - term;
        sum = next;
    }
    return sum;
}

uint64_t world_hash(const World *world) {
    uint64_t hash = HASH_SEED;
    WORLD_EACH (const Body, body, world) {
        const Motion motion = world_motion(world, body);
        const double values[] = {motion.position.x, motion.position.y, motion.velocity.x,
                                 motion.velocity.y, motion.angle,      motion.spin};
        hash = hash_integer(hash, body->id);
        for (size_t i = 0; i < COUNT_OF(values); i++) {
            hash = hash_real(hash, values[i]);
        }
    }
    return hash;
}
