#include "dust/pushers.h"

#include "game/state/physics.h"

enum { GROUP_PUSHER = 1, SHOT_MASS = 2 }; // a grain's mass is 1

// A shot is light, and no faster than usual, or a rail gun would send grains right across the
// arena.
static carom_Body pusher_of(const carom_Sample *body, const Entity *entity) {
    carom_Body pusher = {.id = body->id,
                         .type = body->type == CAROM_STATIC ? CAROM_STATIC : CAROM_KINEMATIC,
                         .shape = body->shape,
                         .motion = body->motion,
                         .filter = {GROUP_PUSHER, GROUP_PUSHER}};
    if (entity && (entity->kind == KIND_SHOT || entity->kind == KIND_SAUCER_SHOT)) {
        pusher.type = CAROM_DYNAMIC;
        pusher.mass = SHOT_MASS;
        pusher.motion.velocity = vec2_limit(pusher.motion.velocity, SHOT_SPEED);
    }
    return pusher;
}

void pushers_follow(Dust *dust, const Game *game) {
    carom_Body old;
    ARRAY_EACH (const carom_Sample, pusher, &dust->pushers) {
        if (!carom_body_get(game->world, pusher->id, &old, NULL)) {
            carom_body_remove(dust->world, pusher->id, NULL);
        }
    }
    size_t cursor = 0;
    array_resize(&dust->pushers, carom_body_count(game->world));
    carom_body_samples(game->world, &cursor, dust->pushers.items, dust->pushers.count);
    dust->wells.count = 0;
    ARRAY_EACH (const carom_Sample, body, &dust->pushers) {
        const Entity *entity = game_entity(game, body->id);
        if (entity && entity->kind == KIND_WELL) {
            array_push(&dust->wells, body->motion.position);
        }
        if (!carom_body_get(dust->world, body->id, &old, NULL)) {
            physics_add(dust->world, pusher_of(body, entity));
        } else if (body->type != CAROM_STATIC || old.type != CAROM_STATIC) {
            physics_set(dust->world, pusher_of(body, entity));
        }
    }
}

bool pushers_cover(const Dust *dust, Vec2 centre, double radius) {
    const Arena arena = arena_of(dust->world);
    if (arena.edges == CAROM_WALLS &&
        !rect_encloses(arena_rect(&arena), rect_around(centre, radius))) {
        return true;
    }
    ARRAY_EACH (const carom_Sample, pusher, &dust->pushers) {
        const Vec2 apart = arena_between(&arena, pusher->motion.position, centre);
        const double reach = pusher->shape.radius + radius;
        if (vec2_dot(apart, apart) < reach * reach) {
            const Mover body = {pusher->shape, pusher->motion};
            const Mover circle = {shape_circle(radius),
                                  {.position = vec2_add(pusher->motion.position, apart)}};
            if (carom_mover_separation(&body, &circle).gap < 0) {
                return true;
            }
        }
    }
    return false;
}
