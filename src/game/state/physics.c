#include "game/state/physics.h"

#include "system/world_arena.h"

#include <assert.h>

enum { PLACING_TRIES = 200, PLACING_MARGIN = 8 };

void physics_insist(bool done, const Error *error) {
    if (!done) {
        fprintf(stderr, "carom: %s\n", error->text);
        assert(error->code == CAROM_ERROR_MEMORY);
        exit(EXIT_FAILURE);
    }
}

Shape physics_polygon(const Vec2 *points, size_t count, double scale) {
    Vec2 scaled[OUTLINE_MAX_POINTS];
    for (size_t i = 0; i < count; i++) {
        scaled[i] = vec2_scale(points[i], scale);
    }
    const carom_ShapeDef def = {.kind = CAROM_POLYGON, .points = scaled, .point_count = (int)count};
    Shape shape;
    Error error;
    physics_insist(carom_shape_make(&def, &shape, NULL, &error), &error);
    return shape;
}

// The classic resolvers let bodies sink into walls, but the core refuses a body whose centre is
// outside them.
static void keep_inside(const carom_World *world, carom_Body *body) {
    const Arena arena = arena_of(world);
    if (arena.edges == CAROM_WALLS && body->type == CAROM_DYNAMIC) {
        body->motion.position = rect_clamp(arena_rect(&arena), body->motion.position);
    }
}

carom_Id physics_add(carom_World *world, carom_Body body) {
    Error error;
    keep_inside(world, &body);
    const carom_Id id = carom_body_add(world, &body, &error);
    physics_insist(id, &error);
    return id;
}

carom_Body physics_get(const carom_World *world, carom_Id id) {
    carom_Body body;
    Error error;
    physics_insist(carom_body_get(world, id, &body, &error), &error);
    return body;
}

void physics_set(carom_World *world, carom_Body body) {
    Error error;
    keep_inside(world, &body);
    physics_insist(carom_body_set(world, &body, &error), &error);
}

void physics_set_velocity(carom_World *world, carom_Id id, Vec2 velocity) {
    carom_Body body = physics_get(world, id);
    body.motion.velocity = velocity;
    physics_set(world, body);
}

Vec2 physics_between(const carom_World *world, Vec2 from, Vec2 to) {
    const Arena arena = arena_of(world);
    return arena_between(&arena, from, to);
}

static carom_Hits overlap(carom_World *world, const carom_Probe *probe, double margin) {
    carom_Hits hits;
    Error error;
    physics_insist(carom_overlap(world, probe, margin, &hits, &error), &error);
    return hits;
}

bool physics_has_room(carom_World *world, const Mover *mover, double margin, uint32_t ignored) {
    const carom_Probe probe = {.shape = mover->shape,
                               .position = mover->motion.position,
                               .angle = mover->motion.angle,
                               .filter.ignores = ignored | GROUP_PEBBLE};
    return overlap(world, &probe, margin).count == 0;
}

bool physics_find_room(carom_World *world, Random *random, Mover *mover, const Vec2 *avoid,
                       int count, double distance) {
    for (int i = 0; i < PLACING_TRIES; i++) {
        mover->motion.position = random_point(random, arena_of(world).size);
        bool clear = true;
        for (int j = 0; j < count && clear; j++) {
            clear =
                vec2_length(physics_between(world, avoid[j], mover->motion.position)) >= distance;
        }
        if (clear && physics_has_room(world, mover, PLACING_MARGIN, 0)) {
            return true;
        }
    }
    return false;
}

IdList physics_overlapping(carom_World *world, const carom_Probe *probe, double margin) {
    const carom_Hits hits = overlap(world, probe, margin);
    IdList ids = {0};
    ARRAY_EACH (const carom_Hit, hit, &hits) {
        array_push(&ids, hit->id);
    }
    return ids;
}

IdList physics_within(carom_World *world, Vec2 centre, double reach) {
    const carom_Probe point = {.position = centre,
                               .filter.ignores = GROUP_PEBBLE,
                               .skip_static = true,
                               .skip_walls = true};
    return physics_overlapping(world, &point, reach);
}

static bool misses_all(carom_World *world, carom_Probe probe, Vec2 path) {
    carom_Hits hits;
    Error error;
    physics_insist(carom_cast(world, &probe, path, &hits, &error), &error);
    return hits.count == 0;
}

bool physics_is_clear(carom_World *world, Vec2 from, Vec2 path, double radius) {
    const carom_Probe still = {.shape.radius = radius, .position = from, .skip_dynamic = true};
    const carom_Probe moving = {.shape.radius = radius,
                                .position = from,
                                .filter.ignores = ~(uint32_t)GROUP_SCENERY,
                                .skip_static = true,
                                .skip_walls = true};
    return misses_all(world, still, path) && misses_all(world, moving, path);
}
