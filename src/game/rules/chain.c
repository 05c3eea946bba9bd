#include "game/rules/chain.h"

#include "game/state/entity.h"
#include "game/state/physics.h"

static void glow_for(const Game *game, Carom *carom, int ticks) {
    ticks *= game_has_upgrade(game, UPGRADE_AFTERGLOW) ? 2 : 1;
    carom->ticks = carom->ticks > ticks ? carom->ticks : ticks;
}

void chain_make_live(Game *game, Entity *entity, Players players) {
    if (!entity->carom.ticks || entity->carom.spent) {
        entity->carom = (Carom){.began = game->ticks};
        entity_announce(game, HAPPENED_LIVE, entity,
                        physics_get(game->world, entity->id).shape.radius);
    }
    entity->carom.players |= players;
    glow_for(game, &entity->carom, LIVE_TICKS);
}

// The time gets shorter in endless play. Otherwise the faster rocks would keep the whole field
// live, and so harmless.
void chain_renew(const Game *game, Carom *carom) {
    const double share = FULL_GLOW_SECTORS / real_max(game->sector.number, FULL_GLOW_SECTORS);
    glow_for(game, carom, (int)(LIVE_PIECE_TICKS * share));
}

Carom chain_next_link(Carom carom) {
    carom.links++;
    carom.banked = false;
    return carom;
}

Carom chain_pass_on(const Game *game, Carom carom) {
    if (carom.ticks) {
        carom.ticks = 0;
        chain_renew(game, &carom);
    }
    return chain_next_link(carom);
}

void chain_shockwave(Game *game, const Ship *ship, Vec2 centre) {
    game_announce(
        game, (GameEvent){.what = HAPPENED_SHOCKWAVE, .point = centre, .size = SHOCKWAVE_REACH});
    IdList near = physics_within(game->world, centre, SHOCKWAVE_REACH);
    ARRAY_EACH (const carom_Id, id, &near) {
        Entity *entity = game_entity(game, *id);
        const Vec2 outwards =
            physics_between(game->world, centre, physics_motion(game->world, *id).position);
        if (entity && (entity->kind == KIND_ROCK || entity->kind == KIND_STEEL) &&
            vec2_length(outwards) < SHOCKWAVE_REACH) {
            physics_set_velocity(game->world, *id, vec2_scale(vec2_unit(outwards), SHOCKWAVE_PUSH));
            chain_make_live(game, entity, players_only(ship->player));
        }
    }
    array_free(&near);
}
