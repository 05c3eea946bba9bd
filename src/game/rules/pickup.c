#include "game/rules/pickup.h"

#include "game/rules/chain.h"
#include "game/rules/ship.h"
#include "game/state/entity.h"
#include "game/state/physics.h"

enum { DRIFT_SPEED = 35 };

void pickup_drop(Game *game, Power power, Vec2 point) {
    const Mover mover = {shape_circle(PICKUP_RADIUS),
                         {point, random_vector(&game->random, DRIFT_SPEED, DRIFT_SPEED), 0, 0}};
    if (!physics_has_room(game->world, &mover, 0, ~(uint32_t)(GROUP_SCENERY | GROUP_SHIP))) {
        return;
    }
    // So light that the ship does not feel it.
    const carom_Body def = {.shape = mover.shape, .motion = mover.motion, .mass = 0.01};
    Entity *pickup = entity_spawn(game, KIND_PICKUP, (int)power, def);
    if (pickup) {
        pickup->lifetime = PICKUP_LIFE;
    }
}

void pickup_collect(Game *game, Ship *ship, Entity *pickup) {
    entity_announce(game, HAPPENED_PICKUP, pickup, 0);
    entity_remove(game, pickup);
    if (pickup->variant == POWER_SHOCKWAVE) {
        chain_shockwave(game, ship, ship_position(game, ship));
    } else {
        ship_charge(ship, 1);
    }
}
