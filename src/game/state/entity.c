#include "game/state/entity.h"

#include "game/state/physics.h"

static const carom_Filter filters[KINDS] = {
    [KIND_SHIP] = {GROUP_SHIP, 0},
    [KIND_SHOT] = {GROUP_SHOT, GROUP_SHIP | GROUP_SHOT | GROUP_SAUCER_SHOT},
    [KIND_SAUCER_SHOT] = {GROUP_SAUCER_SHOT, GROUP_SAUCER | GROUP_SAUCER_SHOT},
    [KIND_ROCK] = {GROUP_ROCK, 0},
    [KIND_STEEL] = {GROUP_ROCK, 0},
    [KIND_EXPLOSIVE] = {GROUP_ROCK, 0},
    [KIND_MINE] = {GROUP_ROCK, 0},
    [KIND_WELL] = {GROUP_ROCK, 0},
    [KIND_SAUCER] = {GROUP_SAUCER, 0},
    [KIND_BOSS] = {GROUP_ROCK | GROUP_SAUCER, 0}, // so that its own shots pass through it
    [KIND_PICKUP] = {GROUP_PICKUP, ~(uint32_t)(GROUP_SHIP | GROUP_SCENERY)},
};

Entity *entity_spawn(Game *game, Kind kind, int variant, carom_Body body) {
    Entity *entity = NULL;
    if (game->entities.count < MOST_ENTITIES) {
        body.filter = filters[kind];
        array_push(&game->entities, (Entity){.id = physics_add(game->world, body),
                                             .kind = kind,
                                             .variant = variant,
                                             .heading = vec2_unit(body.motion.velocity)});
        entity = &game->entities.items[game->entities.count - 1];
    }
    carom_shape_release(body.shape);
    return entity;
}

void entity_remove(Game *game, Entity *entity) {
    Error error;
    // A shot's body may have vanished already.
    physics_insist(carom_body_remove(game->world, entity->id, &error) ||
                       error.code == CAROM_ERROR_NO_BODY,
                   &error);
    entity->gone = true;
}

void entity_compact(Game *game) {
    size_t kept = 0;
    ARRAY_EACH (const Entity, entity, &game->entities) {
        if (!entity->gone) {
            game->entities.items[kept++] = *entity;
        }
    }
    game->entities.count = kept;
    array_reserve(&game->entities, MOST_ENTITIES);
}

void entity_announce(Game *game, Happening what, const Entity *entity, double size) {
    const carom_Body body = physics_get(game->world, entity->id);
    const GameEvent event = {.what = what,
                             .kind = entity->kind,
                             .variant = entity->variant,
                             .player = entity->player,
                             .point = body.motion.position,
                             .direction = body.motion.velocity,
                             .size = size,
                             .mass = body.mass};
    game_announce(game, event);
}
