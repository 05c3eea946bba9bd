#include "game/modes/run/scenery.h"

#include "game/rules/chain.h"
#include "game/state/physics.h"

void scenery_update(Game *game) {
    const Vec2 pull = {0, game->sector.gravity * GAME_TICK};
    ARRAY_EACH (const Entity, entity, &game->entities) {
        if (pull.y > 0 && !entity->gone && entity->carom.ticks && entity->kind != KIND_SHOT) {
            const Vec2 velocity = physics_motion(game->world, entity->id).velocity;
            physics_set_velocity(game->world, entity->id, vec2_add(velocity, pull));
        }
    }
}

// Scenery is loaded first, so it has the lower id.
void scenery_kick(Game *game, const carom_Impact *impact) {
    Entity *gold = game_entity(game, impact->b);
    carom_Body bumper;
    if (!gold || !gold->carom.ticks || gold->kind == KIND_SHOT || game_entity(game, impact->a) ||
        !carom_body_get(game->world, impact->a, &bumper, NULL) ||
        !scenery_is_bumper(game, bumper.shape)) {
        return;
    }
    const Vec2 way = vec2_unit(physics_motion(game->world, impact->b).velocity);
    physics_set_velocity(game->world, impact->b, vec2_scale(way, game->sector.kick));
    chain_renew(game, &gold->carom);
    game_announce(game, (GameEvent){.what = HAPPENED_LIVE,
                                    .point = bumper.motion.position,
                                    .size = bumper.shape.radius});
}
