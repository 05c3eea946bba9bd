#include "game/modes/storm/lightning.h"

#include "base/arena.h"
#include "game/rules/chain.h"
#include "game/rules/ship.h"

enum { FURTHEST = 220 }; // from the ship

static void warn(Game *game) {
    const Arena arena = arena_of(game->world);
    const Ship *ship = &game->ships[storm_state(game)->bolts++ % game->setup.players];
    const Vec2 near =
        vec2_add(ship_position(game, ship), random_vector(&game->random, 0, FURTHEST));
    storm_state(game)->lightning =
        (Lightning){rect_clamp(rect_grow(arena_rect(&arena), -LIGHTNING_REACH), near),
                    game->ticks + LIGHTNING_WARNING};
}

bool lightning_threatens_ship(const Game *game, const Ship *ship, int ticks) {
    if (!game_is_storm(game)) {
        return false;
    }
    const Lightning *lightning = &storm_state(game)->lightning;
    return ship->id && lightning->tick && lightning->tick >= game->ticks &&
           lightning->tick <= game->ticks + (uint64_t)ticks &&
           vec2_distance(ship_position(game, ship), lightning->point) < LIGHTNING_REACH;
}

// A shield that catches it saves the other ship too.
static void strike(Game *game, Vec2 point) {
    bool caught = false;
    SHIPS_EACH (Ship, ship, game) {
        if (ship->shielded && lightning_threatens_ship(game, ship, 0)) {
            caught = true;
            ship->shield = 1;
            chain_shockwave(game, ship, ship_position(game, ship));
        }
    }
    if (caught) {
        return;
    }
    game_announce(game,
                  (GameEvent){.what = HAPPENED_BLAST, .point = point, .size = LIGHTNING_REACH});
    SHIPS_EACH (Ship, ship, game) {
        if (lightning_threatens_ship(game, ship, 0)) {
            const Vec2 to_ship = vec2_sub(ship_position(game, ship), point);
            ship_take_blow(
                game, ship,
                (Death){.cause = CAUSE_BLAST, .point = point, .normal = vec2_unit(to_ship)});
        }
    }
}

void lightning_update(Game *game, int gap) {
    const Lightning *lightning = &storm_state(game)->lightning;
    if (game->ticks == lightning->tick) {
        strike(game, lightning->point);
    } else if (gap && game->ticks >= lightning->tick + (uint64_t)gap) {
        warn(game);
    }
}
