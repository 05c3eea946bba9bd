#include "game/rules/blow.h"

#include "game/rules/chain.h"
#include "game/rules/pickup.h"
#include "game/rules/score.h"
#include "game/rules/ship.h"
#include "game/rules/split.h"
#include "game/state/entity.h"
#include "game/state/physics.h"

bool blow_can_break(Kind kind) {
    return kind == KIND_ROCK || kind == KIND_SAUCER || kind == KIND_EXPLOSIVE || kind == KIND_MINE;
}

static bool is_moved_by(const Entity *entity, const Blow *cause) {
    if (entity->kind == KIND_SHIP) {
        return !cause->carom.ticks &&
               (!cause->players || players_have(cause->players, entity->player));
    }
    const bool own = entity->kind == KIND_STEEL && entity->carom.ticks && cause->carom.ticks;
    return entity->kind != KIND_BOSS && !own;
}

// `cause` strikes at the centre of the blast.
static void catch_in_blast(Game *game, Entity *entity, Kind source, const Blow *cause) {
    const Motion motion = physics_motion(game->world, entity->id);
    const Vec2 outwards = vec2_unit(physics_between(game->world, cause->point, motion.position));
    physics_set_velocity(game->world, entity->id, vec2_step(motion.velocity, outwards, BLAST_PUSH));
    if (entity->kind == KIND_SHIP) {
        ship_take_blow(
            game, &game->ships[entity->player],
            (Death){
                .cause = CAUSE_BLAST, .killer = source, .point = cause->point, .normal = outwards});
    } else if (blow_can_break(entity->kind)) {
        blow_break(game, entity, &(Blow){motion.position, outwards, cause->players, cause->carom});
    }
}

void blow_blast(Game *game, Kind source, const Blow *cause) {
    game_announce(game, (GameEvent){.what = HAPPENED_BLAST,
                                    .kind = source,
                                    .variant = cause->carom.ticks > 0,
                                    .point = cause->point,
                                    .size = BLAST_REACH});
    // Only what was there before: the pieces that this blast makes are not broken again by it.
    IdList caught = physics_within(game->world, cause->point, BLAST_REACH);
    ARRAY_EACH (const carom_Id, id, &caught) {
        Entity *entity = game_entity(game, *id);
        // A blast that this one set off may have got there first.
        if (entity && is_moved_by(entity, cause)) {
            catch_in_blast(game, entity, source, cause);
        }
    }
    array_free(&caught);
}

void blow_break(Game *game, Entity *victim, const Blow *blow) {
    const carom_Body body = physics_get(game->world, victim->id);
    const Carom onward = chain_pass_on(game, blow->carom);
    entity_announce(game, HAPPENED_BREAK, victim, body.shape.radius);
    if (blow->players) {
        score_break(game, blow->players, victim, blow->point, blow->carom);
    }
    if (victim->kind == KIND_ROCK && victim->variant != SIZE_SMALL) {
        split_rock(game, victim, blow->point, blow->direction, onward);
        return;
    }
    entity_remove(game, victim);
    if (victim->kind == KIND_EXPLOSIVE || victim->kind == KIND_MINE) {
        blow_blast(
            game, victim->kind,
            &(Blow){.point = body.motion.position, .players = blow->players, .carom = onward});
    } else if (blow->players && victim->kind == KIND_SAUCER) {
        pickup_drop(game, POWER_RECHARGE, body.motion.position);
    }
}
