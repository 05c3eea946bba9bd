// An arena and the bodies in it: all the state that a tick reads and writes.
//
// Bodies move about in storage, so keep a body's id, not its address or its slot.
#pragma once

#include "base/memory.h"
#include "physics/arena.h"
#include "physics/body.h"

// Give a zeroed world an arena, and it is ready.
typedef struct World {
    Arena arena;
    ARRAY(Body) bodies;    // in no particular order
    ARRAY(uint32_t) by_id; // slots in `bodies`, in order of id
    uint32_t last_id;
    int ticks_until_tidy; // see tidy.c
    uint32_t removed;     // bodies waiting for world_sweep
} World;

// Loops with `body` pointing at each body in order of id.
// NOLINTBEGIN(bugprone-macro-parentheses): a type cannot stand in parentheses
#define WORLD_EACH(Type, body, world)                                                              \
    for (size_t rank = 0; rank < (world)->by_id.count; rank++)                                     \
        for (Type *body = &(world)->bodies.items[(world)->by_id.items[rank]]; body; (body) = NULL)
// NOLINTEND(bugprone-macro-parentheses)

// In a loop over a large world's bodies, asks early for the memory of one that is coming up.
static inline void world_fetch_ahead(const World *world, const Body *body) {
    enum { AHEAD = 24 };
    if (world->bodies.items + world->bodies.count - body > AHEAD) {
        memory_fetch(body + AHEAD);
        memory_fetch((const char *)(body + AHEAD) + sizeof *body / 2);
    }
}

void world_free(World *world);

// Reuses the memory that `copy` holds.
void world_copy(World *copy, const World *world);

// Takes over the definition's reference to its hull, and returns the body's id. After adding bodies
// with ids of your own, call world_sort_ids.
uint32_t world_add(World *world, const BodyDef *def);

// Returns false if two bodies have one id; `slot` is then where the later one is.
bool world_sort_ids(World *world, uint32_t *slot);

// NULL if there is no such body. The address holds until bodies are next added, swept or ticked.
Body *world_find(const World *world, uint32_t id);

// The body stays in storage, unseen by world_find, until world_sweep drops all such at once.
void world_remove(World *world, Body *body);
void world_sweep(World *world);

// Whether this shape could stand there with more than `margin` between it and every wall, and every
// body outside the `ignored` groups.
bool world_has_room(const World *world, const Mover *mover, double margin, uint8_t ignored);

double world_energy(const World *world);

// Over every body's id and motion, in order of id.
uint64_t world_hash(const World *world);
