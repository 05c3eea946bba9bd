// The same gas in Chipmunk2D, set up to do as well as it can.

#include "bench/gas.h"
#include "system/memory.h"

#include <chipmunk/chipmunk.h>

enum { ITERATIONS = 10, CELL = 24, SLOTS_PER_BODY = 10, WALL_RADIUS = 50 };

typedef struct Part {
    cpBody *body; // NULL for a wall
    cpShape *shape;
} Part;

typedef struct Peer {
    cpSpace *space;
    ARRAY(Part) parts; // the bodies in order of id, then the walls
} Peer;

static void add_part(Peer *peer, cpBody *body, cpShape *shape) {
    cpShapeSetElasticity(shape, 1);
    cpShapeSetFriction(shape, 0);
    array_push(&peer->parts, (Part){body, cpSpaceAddShape(peer->space, shape)});
}

static void step(void *state) {
    cpSpaceStep(((Peer *)state)->space, GAS_TICK);
}

static void read_back(const void *state, carom_World *world) {
    const Part *part = ((const Peer *)state)->parts.items;
    for (carom_Id id = 0; (id = carom_body_next(world, id)); part++) {
        const cpVect position = cpBodyGetPosition(part->body);
        const cpVect velocity = cpBodyGetVelocity(part->body);
        carom_Body body = gas_body(world, id);
        body.motion = (carom_Motion){.position = {position.x, position.y},
                                     .velocity = {velocity.x, velocity.y}};
        Error error;
        gas_require(carom_body_set(world, &body, &error), &error);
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

Engine engine_chipmunk(const carom_World *world, bool hashed) {
    Peer *peer = memory_zeroed(1, sizeof *peer);
    peer->space = cpSpaceNew();
    cpSpaceSetIterations(peer->space, ITERATIONS);
    if (hashed) {
        cpSpaceUseSpatialHash(peer->space, CELL, SLOTS_PER_BODY * (int)carom_body_count(world));
    }
    for (carom_Id id = 0; (id = carom_body_next(world, id));) {
        const carom_Body ours = gas_body(world, id);
        const carom_Motion *motion = &ours.motion;
        cpBody *body = cpSpaceAddBody(peer->space, cpBodyNew(ours.mass, ours.inertia));
        cpBodySetPosition(body, cpv(motion->position.x, motion->position.y));
        cpBodySetVelocity(body, cpv(motion->velocity.x, motion->velocity.y));
        add_part(peer, body, cpCircleShapeNew(body, ours.shape.radius, cpvzero));
    }
    const Arena arena = arena_of(world);
    Vec2 corners[4];
    rect_corners(rect_grow(arena_rect(&arena), WALL_RADIUS), corners);
    for (int i = 0; i < 4; i++) {
        const Vec2 next = corners[(i + 1) % 4];
        add_part(peer, NULL,
                 cpSegmentShapeNew(cpSpaceGetStaticBody(peer->space),
                                   cpv(corners[i].x, corners[i].y), cpv(next.x, next.y),
                                   WALL_RADIUS));
    }
    return (Engine){hashed ? "Chipmunk, hash" : "Chipmunk, tree", peer, step, read_back, release};
}
