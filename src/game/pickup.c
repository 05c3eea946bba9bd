// Pickups: dropping them, and what each does.

#include "game/rules.h"

enum { DRIFT_SPEED = 35 };

void pickup_drop(Game *game, Vec2 point) {
    const Power power = (Power)(POWER_SPREAD + random_below(&game->random, POWERS - POWER_SPREAD));
    const Mover mover = {shape_circle(PICKUP_RADIUS),
                         {point, random_vector(&game->random, DRIFT_SPEED, DRIFT_SPEED), 0, 0}};
    if (!world_has_room(&game->world, &mover, 0, (uint8_t) ~(GROUP_SCENERY | GROUP_SHIP))) {
        return;
    }
    // So light that the ship does not feel it.
    const BodyDef def = {.shape = mover.shape, .motion = mover.motion, .mass = 0.01};
    Entity *pickup = entity_spawn(game, KIND_PICKUP, (int)power, def);
    if (pickup) {
        pickup->lifetime = PICKUP_LIFE;
    }
}

// Throws nearby rocks outwards, live, at those further off.
static void shockwave(Game *game) {
    const Vec2 centre = ship_position(game);
    array_push(&game->events,
               (GameEvent){.what = HAPPENED_SHOCKWAVE, .point = centre, .size = SHOCKWAVE_REACH});
    ARRAY_EACH (Entity, entity, &game->entities) {
        if (entity->gone || (entity->kind != KIND_ROCK && entity->kind != KIND_STEEL)) {
            continue;
        }
        Motion *motion = entity_motion(game, entity);
        const Vec2 outwards = arena_between(&game->world.arena, centre, motion->position);
        if (vec2_length(outwards) < SHOCKWAVE_REACH) {
            motion->velocity = vec2_scale(vec2_unit(outwards), SHOCKWAVE_PUSH);
            strike_make_live(game, entity);
        }
    }
}

void pickup_collect(Game *game, Entity *pickup) {
    Ship *ship = &game->ship;
    entity_announce(game, HAPPENED_PICKUP, pickup, 0);
    entity_remove(game, pickup);
    switch (pickup->variant) {
    case POWER_BRAKES:
        ship->brake_ticks = BRAKE_TICKS;
        break;
    case POWER_SHOCKWAVE:
        shockwave(game);
        break;
    case POWER_RECHARGE:
        ship->shield = 1;
        ship->grace = 2 * RESPAWN_GRACE;
        break;
    default:
        ship->gun = (Power)pickup->variant;
        ship->gun_ticks = GUN_TICKS;
    }
}
