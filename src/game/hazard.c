// Mines, gravity wells, and the blast that a mine or an explosive rock leaves.

#include "game/rules.h"
#include "shape/separation.h"

void mine_update(Game *game, Entity *mine) {
    Motion *motion = entity_motion(game, mine);
    const Vec2 to_ship = arena_between(&game->world.arena, motion->position, ship_position(game));
    // Its variant says whether it is hunting, for the view.
    mine->variant = game->ship.id && !game->ship.grace && vec2_length(to_ship) < MINE_SENSE;
    const Vec2 wanted =
        vec2_scale(vec2_unit(to_ship), mine->variant * MINE_SPEED * wave_pace(game));
    motion->velocity = vec2_lerp(motion->velocity, wanted, GAME_TICK);
    motion->spin += (90.0 * (1 + 3 * mine->variant) - motion->spin) * GAME_TICK;
}

void well_update(Game *game, Entity *well) {
    const Vec2 centre = entity_motion(game, well)->position;
    ARRAY_EACH (Body, body, &game->world.bodies) {
        Motion *motion = &body->mover.motion;
        const Vec2 inwards = arena_between(&game->world.arena, motion->position, centre);
        const double pull = WELL_PULL * (1 - vec2_length(inwards) / WELL_REACH);
        if (pull > 0 && !body_is_fixed(body)) {
            motion->velocity = vec2_step(motion->velocity, vec2_unit(inwards), pull * GAME_TICK);
        }
    }
}

void hazard_blast(Game *game, Kind source, Vec2 centre, const Blow *cause) {
    array_push(
        &game->events,
        (GameEvent){.what = HAPPENED_BLAST, .kind = source, .point = centre, .size = BLAST_REACH});
    // Only what was there before: the pieces that this blast makes are not broken again by it.
    for (size_t i = 0, count = game->entities.count; i < count; i++) {
        Entity *entity = &game->entities.items[i];
        Body *body = world_find(&game->world, entity->id);
        if (!body || body_is_fixed(body)) {
            continue;
        }
        Motion *motion = &body->mover.motion;
        const Vec2 outwards = arena_between(&game->world.arena, centre, motion->position);
        const Mover fireball = {shape_circle(BLAST_REACH),
                                {.position = vec2_sub(motion->position, outwards)}};
        if (!separation_within(&fireball, &body->mover, 0)) {
            continue;
        }
        const Blow blow = {motion->position, vec2_unit(outwards), cause->by_player, cause->carom};
        motion->velocity = vec2_step(motion->velocity, blow.direction, BLAST_PUSH);
        if (entity->kind == KIND_SHIP) {
            ship_kill(game, (Death){.time = GAME_TICK,
                                    .cause = CAUSE_BLAST,
                                    .killer = source,
                                    .point = centre,
                                    .normal = blow.direction});
        } else if (strike_can_break(entity->kind)) {
            strike_break(game, entity, &blow);
        }
    }
}
