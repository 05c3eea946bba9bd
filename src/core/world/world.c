#include "physics/world.h"

#include "base/hash.h"
#include "shape/separation.h"

static void release_hulls(World *world) {
    ARRAY_EACH (const Body, body, &world->bodies) {
        hull_release(body->mover.shape.hull);
    }
}

void world_free(World *world) {
    release_hulls(world);
    array_free(&world->bodies);
    array_free(&world->by_id);
    *world = (World){0};
}

void world_copy(World *copy, const World *world) {
    release_hulls(copy);
    copy->arena = world->arena;
    copy->last_id = world->last_id;
    copy->removed = world->removed;
    copy->ticks_until_tidy = world->ticks_until_tidy;
    array_copy(&copy->bodies, &world->bodies);
    array_copy(&copy->by_id, &world->by_id);
    ARRAY_EACH (const Body, body, &copy->bodies) {
        hull_retain(body->mover.shape.hull);
    }
}

uint32_t world_add(World *world, const BodyDef *def) {
    Body body = body_make(def);
    body.id = body.id ? body.id : world->last_id + 1;
    body.mover.motion.position = arena_wrap(&world->arena, body.mover.motion.position);
    world->last_id = body.id > world->last_id ? body.id : world->last_id;
    array_push(&world->by_id, (uint32_t)world->bodies.count);
    array_push(&world->bodies, body);
    return body.id;
}

bool world_sort_ids(World *world, uint32_t *slot) {
    ARRAY(uint64_t) keys = {0};
    bool sorted = true;
    for (size_t i = 0; i < world->bodies.count; i++) {
        array_push(&keys, (uint64_t)world->bodies.items[i].id << 32U | i);
        sorted = sorted && (i == 0 || keys.items[i - 1] < keys.items[i]);
    }
    if (!sorted) {
        array_sort(&keys, array_order_keys);
    }
    bool unique = true;
    for (size_t i = 0; i < keys.count && unique; i++) {
        *slot = world->by_id.items[i] = (uint32_t)keys.items[i];
        unique = i == 0 || keys.items[i - 1] >> 32U != keys.items[i] >> 32U;
    }
    array_free(&keys);
    return unique;
}

Body *world_find(const World *world, uint32_t id) {
    size_t low = 0;
    size_t high = world->by_id.count;
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        Body *body = &world->bodies.items[world->by_id.items[middle]];
        if (body->id == id) {
            return body->removed ? NULL : body;
        }
        if (body->id < id) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return NULL;
}

void world_remove(World *world, Body *body) {
    world->removed += !body->removed;
    body->removed = true;
}

// Fills each hole from the end, so that few bodies change slot.
void world_sweep(World *world) {
    if (!world->removed) {
        return;
    }
    Body *bodies = world->bodies.items;
    size_t kept = 0;
    ARRAY_EACH (const uint32_t, slot, &world->by_id) {
        if (bodies[*slot].removed) {
            hull_release(bodies[*slot].mover.shape.hull);
        } else {
            world->by_id.items[kept++] = *slot;
        }
    }
    world->by_id.count = world->bodies.count = kept;
    uint32_t hole = 0;
    ARRAY_EACH (uint32_t, slot, &world->by_id) {
        if (*slot >= kept) {
            while (!bodies[hole].removed) {
                hole++;
            }
            bodies[hole] = bodies[*slot];
            *slot = hole;
        }
    }
    world->removed = 0;
}

bool world_has_room(const World *world, const Mover *mover, double margin, uint8_t ignored) {
    const Arena *arena = &world->arena;
    const Rect box = rect_grow(mover_box(mover), margin);
    if (arena->edges == EDGES_WALLS && !rect_encloses(arena_rect(arena), box)) {
        return false;
    }
    ARRAY_EACH (const Body, body, &world->bodies) {
        const Rect reach = rect_around(body->mover.motion.position, body->mover.shape.radius);
        const Copies copies = arena_copies(arena, reach, box);
        COPIES_EACH (copy, copies) {
            Mover other = body->mover;
            other.motion.position = vec2_add(other.motion.position, arena_offset(arena, copy));
            if (!body->removed && !(body->groups & ignored) &&
                separation_within(mover, &other, margin)) {
                return false;
            }
        }
    }
    return true;
}

// Compensated, so that the sum of a million bodies is good to the last digit or two.
double world_energy(const World *world) {
    double sum = 0;
    double lost = 0;
    WORLD_EACH (const Body, body, world) {
        const double term = body_energy(body) - lost;
        const double next = sum + term;
        lost = (next - sum) - term;
        sum = next;
    }
    return sum;
}

uint64_t world_hash(const World *world) {
    uint64_t hash = HASH_SEED;
    WORLD_EACH (const Body, body, world) {
        const Motion *motion = &body->mover.motion;
        const double values[] = {motion->position.x, motion->position.y, motion->velocity.x,
                                 motion->velocity.y, motion->angle,      motion->spin};
        hash = hash_integer(hash, body->id);
        for (size_t i = 0; i < COUNT_OF(values); i++) {
            hash = hash_real(hash, values[i]);
        }
    }
    return hash;
}
