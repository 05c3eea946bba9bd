// The same gas in Chipmunk2D, set up to do as well as it can.

#include "system/memory.h"
#include "bench/gas.h"

#include <chipmunk/chipmunk.h>

enum { ITERATIONS = 10, CELL = 24, SLOTS_PER_BODY = 10, WALL_RADIUS = 50 };

typedef struct Part {
    cpBody *body; // NULL for a wall
    cpShape *shape;
} Part;

typedef struct Peer {
    cpSpace *space;
    ARRAY(Part) parts; // the bodies in the order of the world's slots, then the walls
} Peer;

static void add_part(Peer *peer, cpBody *body, cpShape *shape) {
    cpShapeSetElasticity(shape, 1);
    cpShapeSetFriction(shape, 0);
    array_push(&peer->parts, (Part){body, cpSpaceAddShape(peer->space, shape)});
}

static void step(void *state) {
    cpSpaceStep(((Peer *)state)->space, GAS_TICK);
}

static void read_back(const void *state, World *world) {
    const Peer *peer = state;
    for (size_t slot = 0; slot < world->bodies.count; slot++) {
        const cpVect position = cpBodyGetPosition(peer->parts.items[slot].body);
        const cpVect velocity = cpBodyGetVelocity(peer->parts.items[slot].body);
        world->bodies.items[slot].mover.motion =
            (Motion){.position = {position.x, position.y}, .velocity = {velocity.x, velocity.y}};
    }
}

static void release(void *state) {
    Peer *peer = state;
    cpSpaceFree(peer->space);
    ARRAY_EACH (const Part, part, &peer->parts) {
        cpShapeFree(part->shape);
        cpBodyFree(part->body);
    }
    array_free(&peer->parts);
    free(peer);
}

Engine engine_chipmunk(const World *world, bool hashed) {
    Peer *peer = memory_zeroed(1, sizeof *peer);
    peer->space = cpSpaceNew();
    cpSpaceSetIterations(peer->space, ITERATIONS);
    if (hashed) {
        cpSpaceUseSpatialHash(peer->space, CELL, SLOTS_PER_BODY * (int)world->bodies.count);
    }
    ARRAY_EACH (const Body, ours, &world->bodies) {
        const Motion *motion = &ours->mover.motion;
        cpBody *body = cpSpaceAddBody(peer->space, cpBodyNew(ours->mass, ours->inertia));
        cpBodySetPosition(body, cpv(motion->position.x, motion->position.y));
        cpBodySetVelocity(body, cpv(motion->velocity.x, motion->velocity.y));
        add_part(peer, body, cpCircleShapeNew(body, ours->mover.shape.radius, cpvzero));
    }
    Vec2 corners[4];
    rect_corners(rect_grow(arena_rect(&world->arena), WALL_RADIUS), corners);
    for (int i = 0; i < 4; i++) {
        const Vec2 next = corners[(i + 1) % 4];
        add_part(peer, NULL,
                 cpSegmentShapeNew(cpSpaceGetStaticBody(peer->space),
                                   cpv(corners[i].x, corners[i].y), cpv(next.x, next.y),
                                   WALL_RADIUS));
    }
    return (Engine){hashed ? "Chipmunk, hash" : "Chipmunk, tree", peer, step, read_back, release};
}
