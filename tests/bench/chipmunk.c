// The same scene in Chipmunk2D, set up to do as well as it can.

#include "base/random.h"
#include "base/trig.h"
#include "bench/engine.h"
#include "system/memory.h"

#include <chipmunk/chipmunk.h>

enum { ITERATIONS = 10, SLOTS_PER_BODY = 10, WALL_RADIUS = 50, MOST_CORNERS = 256 };

typedef struct Part {
    carom_Id id;
    cpBody *body; // NULL for what is fixed
    cpShape *shape;
} Part;

typedef struct Peer {
    cpSpace *space;
    double elasticity; // Chipmunk multiplies those of two shapes
    ARRAY(Part) parts;
} Peer;

static cpVect vector_of(Vec2 vector) {
    return cpv(vector.x, vector.y);
}

static void add_part(Peer *peer, Part part) {
    cpShapeSetElasticity(part.shape, peer->elasticity);
    cpShapeSetFriction(part.shape, 0);
    cpSpaceAddShape(peer->space, part.shape);
    array_push(&peer->parts, part);
}

static cpShape *shape_on(cpBody *body, carom_Shape shape, cpTransform place) {
    const carom_ShapeDef def = carom_shape_def(shape);
    if (def.kind == CAROM_CIRCLE) {
        return cpCircleShapeNew(body, def.radius, cpTransformPoint(place, cpvzero));
    }
    cpVect corners[MOST_CORNERS];
    for (int i = 0; i < def.point_count; i++) {
        corners[i] = vector_of(def.points[i]);
    }
    return cpPolyShapeNew(body, def.point_count, corners, place, 0);
}

// Scenery goes on the space's own static body, which Chipmunk indexes apart.
static void add_body(Peer *peer, const carom_Body *ours) {
    const carom_Motion *motion = &ours->motion;
    if (ours->type == CAROM_STATIC) {
        const cpTransform place =
            cpTransformRigid(vector_of(motion->position), trig_radians(motion->angle));
        add_part(peer,
                 (Part){.shape = shape_on(cpSpaceGetStaticBody(peer->space), ours->shape, place)});
        return;
    }
    cpBody *body = cpSpaceAddBody(peer->space, cpBodyNew(ours->mass, ours->inertia));
    cpBodySetPosition(body, vector_of(motion->position));
    cpBodySetVelocity(body, vector_of(motion->velocity));
    cpBodySetAngle(body, trig_radians(motion->angle));
    cpBodySetAngularVelocity(body, trig_radians(motion->spin));
    add_part(peer, (Part){ours->id, body, shape_on(body, ours->shape, cpTransformIdentity)});
}

// In a shuffled order, since its tree is not rebalanced and rows of bricks would make it deep.
static void add_bodies(Peer *peer, const carom_World *world) {
    ARRAY(carom_Id) ids = {0};
    Random random = {1};
    for (carom_Id id = 0; (id = carom_body_next(world, id));) {
        array_push(&ids, id);
        const uint32_t other = random_below(&random, (uint32_t)ids.count);
        ids.items[ids.count - 1] = ids.items[other];
        ids.items[other] = id;
    }
    ARRAY_EACH (const carom_Id, id, &ids) {
        const carom_Body body = require_body(world, *id);
        add_body(peer, &body);
    }
    array_free(&ids);
}

static void add_walls(Peer *peer, Arena arena) {
    Vec2 corners[4];
    rect_corners(rect_grow(arena_rect(&arena), WALL_RADIUS), corners);
    for (int i = 0; i < 4; i++) {
        add_part(peer, (Part){.shape = cpSegmentShapeNew(
                                  cpSpaceGetStaticBody(peer->space), vector_of(corners[i]),
                                  vector_of(corners[(i + 1) % 4]), WALL_RADIUS)});
    }
}

static void step(void *state) {
    cpSpaceStep(((Peer *)state)->space, ENGINE_TICK);
}

static void read_back(const void *state, carom_World *world) {
    const double degrees = 1 / trig_radians(1);
    ARRAY_EACH (const Part, part, &((const Peer *)state)->parts) {
        if (part->body) {
            const cpVect position = cpBodyGetPosition(part->body);
            const cpVect velocity = cpBodyGetVelocity(part->body);
            carom_Body body = require_body(world, part->id);
            body.motion = (carom_Motion){.position = {position.x, position.y},
                                         .velocity = {velocity.x, velocity.y},
                                         .angle = fmod(degrees * cpBodyGetAngle(part->body), 360),
                                         .spin = degrees * cpBodyGetAngularVelocity(part->body)};
            Error error;
            require(carom_body_set(world, &body, &error), &error);
        }
    }
}

static double cast(void *state, Vec2 from, Vec2 path) {
    cpSegmentQueryInfo hit;
    cpSpaceSegmentQueryFirst(((Peer *)state)->space, vector_of(from),
                             vector_of(vec2_add(from, path)), 0, CP_SHAPE_FILTER_ALL, &hit);
    return hit.alpha * vec2_length(path);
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

Engine engine_chipmunk(const carom_World *world, double cell) {
    Peer *peer = memory_zeroed(1, sizeof *peer);
    peer->space = cpSpaceNew();
    cpSpaceSetIterations(peer->space, ITERATIONS);
    cpSpaceSetGravity(peer->space, vector_of(carom_world_def(world).gravity));
    peer->elasticity = sqrt(1 - carom_world_def(world).restitution_loss);
    if (cell > 0) {
        cpSpaceUseSpatialHash(peer->space, cell, SLOTS_PER_BODY * (int)carom_body_count(world));
    }
    add_bodies(peer, world);
    add_walls(peer, arena_of(world));
    return (Engine){.name = cell > 0 ? text_format("Chipmunk, hash of %g px", cell)
                                     : text_format("Chipmunk, tree"),
                    .state = peer,
                    .step = step,
                    .read = read_back,
                    .cast = cast,
                    .close = release};
}
