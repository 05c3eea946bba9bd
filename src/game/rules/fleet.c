#include "game/rules/fleet.h"

#include "game/state/physics.h"

Vec2 ship_position(const Game *game, const Ship *ship) {
    return ship->id ? physics_motion(game->world, ship->id).position : ship->spawn;
}

static bool is_flying(const Ship *ship) {
    return ship->id || ship->jumping;
}

int fleet_flying(const Game *game) {
    int count = 0;
    SHIPS_EACH (const Ship, ship, game) {
        count += is_flying(ship);
    }
    return count;
}

int fleet_wait(const Game *game, const Ship *ship) {
    const int flying = fleet_flying(game);
    const bool out = !is_flying(ship) && flying && game->lives <= flying && !game->mode->ticks;
    return out ? (int)real_max(LONGEST_OUT - ship->absent, 1) : 0;
}

const Ship *fleet_nearest(const Game *game, Vec2 point) {
    const Ship *nearest = game->ships;
    double least = INFINITY;
    SHIPS_EACH (const Ship, ship, game) {
        const double distance =
            vec2_length(physics_between(game->world, point, ship_position(game, ship)));
        if (ship->id && distance < least) {
            nearest = ship;
            least = distance;
        }
    }
    return nearest;
}

bool fleet_find_room(Game *game, Mover *mover, double distance) {
    Vec2 places[MOST_PLAYERS];
    SHIPS_EACH (const Ship, ship, game) {
        places[ship->player] = ship_position(game, ship);
    }
    return physics_find_room(game->world, &game->random, mover, places, game->setup.players,
                             distance);
}

void fleet_protect(Game *game) {
    SHIPS_EACH (Ship, ship, game) {
        ship->grace = RESPAWN_GRACE;
    }
}
