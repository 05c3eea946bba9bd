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

static void add_block(Dust *dust, carom_Id id, Rect block) {
    const carom_ShapeDef def = {.kind = CAROM_BOX, .size = rect_size(block)};
    carom_Body body = {.id = id,
                       .type = CAROM_STATIC,
                       .motion.position = rect_centre(block),
                       .filter = {GROUP_PUSHER, GROUP_PUSHER}};
    Error error;
    physics_insist(carom_shape_make(&def, &body.shape, NULL, &error), &error);
    physics_add(dust->world, body);
    carom_shape_release(body.shape);
}

// A tile map's box may span the arena, and every grain would then be tested against it. So each of
// its convex pieces, which are rectangles, becomes a body.
static void add_tiles(Dust *dust, const carom_Sample *map) {
    const carom_Bvh bvh = carom_shape_bvh(map->shape);
    ARRAY_EACH (const carom_BvhNode, node, &bvh) {
        Rect block = RECT_EMPTY;
        for (int i = 0; !node->first_child && i < node->piece.count; i++) {
            block = rect_include(block, vec2_add(map->motion.position, node->piece.points[i]));
        }
        if (!node->first_child) {
            add_block(dust, DUST_FIRST_ID - ++dust->blocks, block);
        }
    }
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
        if (carom_shape_def(body->shape).kind == CAROM_TILES) {
            if (dust->ticks == 1) {
                add_tiles(dust, body);
            }
        } else if (!carom_body_get(dust->world, body->id, &old, NULL)) {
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
