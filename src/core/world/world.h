// An arena and the bodies in it: all the state that a tick reads and writes.
//
// Bodies move about in storage, so keep a body's id, not its address or its slot.
#pragma once

#include "base/real2.h"
#include "core/geometry/limits.h"
#include "core/world/lasting.h"
#include "core/world/scenery.h"

// The whole motion of a jammed body. It gets it back when the tick ends.
typedef struct Hold {
    uint32_t id;
    Vec2 velocity;
    double spin;
} Hold;

// Give a zeroed world an allocator and an arena, and it is ready.
typedef struct World {
    Allocator *allocator;
    Arena arena;
    uint32_t wall_loss; // as a body's
    Vec2 gravity;
    ARRAY(char) storage;
    ARRAY(Body) bodies;    // ordered as storage.h says; they lie in `storage`: see world_reserve
    ARRAY(uint32_t) by_id; // slots in `bodies`, in order of id
    ARRAY(Hold) holds;     // in order of id
    LastingList lasting;   // in order of lasting_key
    Scenery scenery;
    // How many there are, leaving out the removed.
    uint32_t statics, kinematics, sensors, dynamic_sensors;
    bool has_sensors, has_filters; // now or ever
    uint32_t filter_changes;
    uint32_t last_id;
    uint32_t removed;     // bodies waiting for storage_compact
    int ticks_until_sort; // see spatial_sort.h

    double now;      // in the tick under way, or else 0. No body's clock is later.
    bool overshoots; // that tick lets bodies pass the walls, and they are put back on the line
} World;

// Loops with `body` pointing at each body in order of id.
// NOLINTBEGIN(bugprone-macro-parentheses): a type cannot stand in parentheses
#define WORLD_EACH(Type, body, world)                                                              \
    for (size_t rank = 0; rank < (world)->by_id.count; rank++)                                     \
        for (Type *body = &(world)->bodies.items[(world)->by_id.items[rank]];                      \
             body && !(body)->removed; (body) = NULL)
// NOLINTEND(bugprone-macro-parentheses)

// How many slots come before the scenery. A tick visits only these.
static inline uint32_t world_active(const World *world) {
    return (uint32_t)world->bodies.count - world->scenery.count;
}

static inline uint32_t world_slot(const World *world, const Body *body) {
    return (uint32_t)(body - world->bodies.items);
}

// A stored body takes two lines of the cache.
static inline void body_prefetch(const Body *body) {
    prefetch(body);
    prefetch((const char *)body + sizeof *body / 2);
}

void world_free(World *world);

// Makes room for this many bodies. False if memory ran out.
bool world_reserve(World *world, size_t count);

// Lengthens a list, with zeros, until it has an entry for each slot. False if memory ran out.
bool world_cover_slots(const World *world, SlotList *list);

// Reuses the memory that `copy` holds. If that runs out, `copy` is left as it was.
bool world_copy(World *copy, const World *world);

// Fills a world that has no scenery yet: add bodies in any order, then sort. That returns a body
// whose id an earlier one has too, if there is one. The definitions must be legal.
bool world_add(World *world, const carom_Body *def);
const Body *world_sort_ids(World *world);

// Keeps the world's counts, as a body comes (1) or goes (-1).
void world_count_body(World *world, const Body *body, int change);

static inline bool world_has_gravity(const World *world) {
    return world->gravity.x != 0 || world->gravity.y != 0;
}

// False if body_may_meet holds for every active body and any other.
static inline bool world_has_exceptions(const World *world) {
    return world->has_filters || world->dynamic_sensors || world->kinematics ||
           world->statics + world->scenery.removed.count > world->scenery.count;
}

// The place in `by_id` of the lowest id that is at least this one.
size_t world_rank(const World *world, uint32_t id);

// NULL if there is no such body. The address holds until bodies are next added or stepped.
Body *world_find(const World *world, uint32_t id);

// The body stays in storage, unseen by world_find, until storage_compact drops all such at once.
void world_remove(World *world, Body *body);

// The walls, as a body for others to bounce off.
static inline Body world_wall(const World *world) {
    return (Body){
        .mass = INFINITY, .inertia = INFINITY, .loss = world->wall_loss, .type = CAROM_STATIC};
}

// The body must be jammed.
const Hold *world_find_hold(const World *world, const Body *body);

// Jams a body, and keeps the velocity and spin of `whole` for it. False if memory ran out.
bool world_hold(World *world, Body *body, Jam jam, const Motion *whole);

// Gives a motion the velocity and spin that a body would have, were it not jammed.
static inline void world_recall_hold(const World *world, const Body *body, Motion *motion) {
    if (body->jam) {
        const Hold *hold = world_find_hold(world, body);
        motion->velocity = hold->velocity;
        motion->spin = hold->spin;
    }
}

static inline void world_release_hold(const World *world, Body *body) {
    world_recall_hold(world, body, &body->mover.motion);
    body->jam = JAM_NONE;
}

// Moves along a path, keeping the position inside a wrapped arena and the angle small.
static inline void world_move(const World *world, Motion *motion, double seconds) {
    const Real2 position = real2_of(motion->position) + real2_of(motion->velocity) * seconds;
    memcpy(&motion->position, &position, sizeof position);
    motion->angle += motion->spin * seconds;
    if (world->arena.edges == CAROM_WRAP) {
        motion->position = arena_wrap(&world->arena, motion->position);
    }
    if (fabs(motion->angle) >= 360) {
        motion->angle = fmod(motion->angle, 360);
    }
}

static inline void world_bring_to_now(const World *world, Body *body) {
    world_move(world, &body->mover.motion, world->now - body->clock);
    body->clock = world->now;
}

// Turns a body's stored motion into what its user sees: at the present instant, and with anything
// that is held back.
static inline void world_update_motion(const World *world, const Body *body, Motion *motion) {
    world_move(world, motion, world->now - body->clock);
    if (world->overshoots && body->type == CAROM_DYNAMIC) {
        motion->position = rect_clamp(arena_rect(&world->arena), motion->position);
    }
    // Nothing else stops a kinematic body from leaving the range that a scene can hold.
    if (body->type == CAROM_KINEMATIC) {
        motion->position =
            rect_clamp(rect_around((Vec2){0, 0}, LIMIT_PLACES.high), motion->position);
    }
    world_recall_hold(world, body, motion);
}

static inline Motion world_motion(const World *world, const Body *body) {
    Motion motion = body->mover.motion;
    world_update_motion(world, body, &motion);
    return motion;
}

static inline Mover world_mover(const World *world, const Body *body) {
    return (Mover){body->mover.shape, world_motion(world, body)};
}

// Brings every body to the present instant, and calls that time 0.
void world_reset_clocks(World *world);

// How far a box may be swept, in px, before it takes in too much of the world to be of use.
double world_longest_sweep(const World *world);

double world_energy(const World *world);

// Over every body's id and motion, in order of id.
uint64_t world_hash(const World *world);
