#include "dust/pushers.h"

#include "game/state/physics.h"

enum { GROUP_PUSHER = 1, SHOT_MASS = 2 }; // a grain's mass is 1

// A shot is light, and no faster than usual, or a fast shot would send grains right across the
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

static void add_piece(Dust *dust, const Motion *whole, carom_Convex piece) {
    const carom_ShapeDef def = {
        .kind = CAROM_POLYGON, .points = piece.points, .point_count = piece.count};
    carom_Body body = {.id = DUST_FIRST_ID - ++dust->pieces,
                       .type = CAROM_STATIC,
                       .motion = *whole,
                       .filter = {GROUP_PUSHER, GROUP_PUSHER}};
    Vec2 centre;
    Error error;
    physics_insist(carom_shape_make(&def, &body.shape, &centre, &error), &error);
    body.motion.position =
        vec2_add(whole->position, vec2_rotate(centre, trig_heading(whole->angle)));
    physics_add(dust->world, body);
    carom_shape_release(body.shape);
}

// The box of concave scenery may span the arena, and every grain would then be tested against it.
// So each of its convex pieces becomes a body.
static void add_pieces(Dust *dust, const carom_Sample *scenery) {
    const carom_Bvh bvh = carom_shape_bvh(scenery->shape);
    ARRAY_EACH (const carom_BvhNode, node, &bvh) {
        if (!node->first_child) {
            add_piece(dust, &scenery->motion, node->piece);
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
        if (body->type == CAROM_STATIC && carom_shape_bvh(body->shape).count > 1) {
            if (dust->ticks == 1) { // scenery lasts as long as its sector
                add_pieces(dust, body);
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
