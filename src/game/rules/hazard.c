#include "game/rules/hazard.h"

#include "game/rules/fleet.h"
#include "game/state/physics.h"

void hazard_update_mine(Game *game, Entity *mine) {
    carom_Body body = physics_get(game->world, mine->id);
    Motion *motion = &body.motion;
    const Ship *ship = fleet_nearest(game, motion->position);
    const Vec2 to_ship = physics_between(game->world, motion->position, ship_position(game, ship));
    // Its variant says whether it is hunting, for the view.
    mine->variant = ship->id && !ship->grace && vec2_length(to_ship) < MINE_SENSE;
    const Vec2 wanted =
        vec2_scale(vec2_unit(to_ship), mine->variant * MINE_SPEED * game_pace(game));
    motion->velocity = vec2_lerp(motion->velocity, wanted, GAME_TICK);
    motion->spin += (90.0 * (1 + 3 * mine->variant) - motion->spin) * GAME_TICK;
    physics_set(game->world, body);
}

void hazard_update_well(Game *game, Entity *well) {
    const Vec2 centre = physics_motion(game->world, well->id).position;
    IdList near = physics_within(game->world, centre, WELL_REACH);
    ARRAY_EACH (const carom_Id, id, &near) {
        const Entity *entity = game_entity(game, *id);
        if (entity && entity->kind == KIND_STEEL && !entity->carom.ticks) {
            continue; // it would settle in the well, where it could not be played
        }
        const Motion motion = physics_motion(game->world, *id);
        const Vec2 inwards = physics_between(game->world, motion.position, centre);
        const double pull = WELL_PULL * real_max(1 - vec2_length(inwards) / WELL_REACH, 0);
        physics_set_velocity(game->world, *id,
                             vec2_step(motion.velocity, vec2_unit(inwards), pull * GAME_TICK));
    }
    array_free(&near);
}
