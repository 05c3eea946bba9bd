// Making, finding and removing the things in a game.

#include "game/rules.h"

#include <assert.h>

enum { PLACING_TRIES = 200, PLACING_MARGIN = 8 };

static const struct {
    uint8_t groups, ignores;
} filters[KINDS] = {
    [KIND_SHIP] = {GROUP_SHIP, 0},
    [KIND_SHOT] = {GROUP_SHOT, GROUP_SHIP | GROUP_SHOT | GROUP_SAUCER_SHOT},
    [KIND_SAUCER_SHOT] = {GROUP_SAUCER_SHOT, GROUP_SAUCER | GROUP_SAUCER_SHOT},
    [KIND_ROCK] = {GROUP_ROCK, 0},
    [KIND_STEEL] = {GROUP_ROCK, 0},
    [KIND_EXPLOSIVE] = {GROUP_ROCK, 0},
    [KIND_MINE] = {GROUP_ROCK, 0},
    [KIND_WELL] = {GROUP_ROCK, 0},
    [KIND_SAUCER] = {GROUP_SAUCER, 0},
    [KIND_PICKUP] = {GROUP_PICKUP, (uint8_t) ~(GROUP_SHIP | GROUP_SCENERY)},
};

Entity *entity_spawn(Game *game, Kind kind, int variant, BodyDef def) {
    if (game->entities.count == MOST_ENTITIES) {
        hull_release(def.shape.hull);
        return NULL;
    }
    def.groups = filters[kind].groups;
    def.ignores = filters[kind].ignores;
    const Entity entity = {.id = world_add(&game->world, &def),
                           .kind = kind,
                           .variant = variant,
                           .heading = vec2_unit(def.motion.velocity)};
    array_push(&game->entities, entity);
    return &game->entities.items[game->entities.count - 1];
}

void entity_remove(Game *game, Entity *entity) {
    Body *body = world_find(&game->world, entity->id);
    if (body) { // a shot's has vanished already
        world_remove(&game->world, body);
    }
    entity->gone = true;
}

static int by_id(const void *id, const void *entity) {
    return ORDER_OF(*(const uint32_t *)id, ((const Entity *)entity)->id);
}

Entity *game_entity(const Game *game, uint32_t id) {
    Entity *entity = game->entities.count ? bsearch(&id, game->entities.items, game->entities.count,
                                                    sizeof *entity, by_id)
                                          : NULL;
    return entity && !entity->gone ? entity : NULL;
}

Body *entity_body(const Game *game, const Entity *entity) {
    Body *body = world_find(&game->world, entity->id);
    assert(body);
    return body;
}

Motion *entity_motion(const Game *game, const Entity *entity) {
    return &entity_body(game, entity)->mover.motion;
}

void entity_announce(Game *game, Happening what, const Entity *entity, double size) {
    const Body *body = entity_body(game, entity);
    const GameEvent event = {.what = what,
                             .kind = entity->kind,
                             .variant = entity->variant,
                             .point = body->mover.motion.position,
                             .direction = body->mover.motion.velocity,
                             .size = size,
                             .mass = body->mass};
    array_push(&game->events, event);
}

Shape entity_shape(const Vec2 *points, size_t count, double scale) {
    Outline outline = {.count = (int)count};
    for (size_t i = 0; i < count; i++) {
        outline.points[i] = vec2_scale(points[i], scale);
    }
    Vec2 centroid;
    Error error;
    Hull *hull = hull_from_outline(outline, &centroid, &error);
    assert(hull);
    return shape_hull(hull);
}

bool entity_find_room(Game *game, Mover *mover, Vec2 avoid, double distance) {
    const Arena *arena = &game->world.arena;
    for (int i = 0; i < PLACING_TRIES; i++) {
        mover->motion.position = random_point(&game->random, arena->size);
        if (vec2_length(arena_between(arena, avoid, mover->motion.position)) >= distance &&
            world_has_room(&game->world, mover, PLACING_MARGIN, 0)) {
            return true;
        }
    }
    return false;
}
