#include "game/rules/stroke.h"

#include "game/rules/chain.h"
#include "game/rules/ship.h"
#include "game/state/ledger.h"
#include "game/state/physics.h"

// Hitting a body that is already live only steers it, and its chain goes on, with this player in
// it.
static void play(Game *game, Entity *entity, int player) {
    const bool fresh = !entity->carom.ticks || entity->carom.spent;
    game->stats.strokes += fresh || !players_have(entity->carom.players, player);
    chain_make_live(game, entity, players_only(player));
    if (fresh) {
        ledger_chain(game, entity->carom)->stroke |= players_only(player);
    }
}

// If the steel left along the contact normal, as a pool ball does, one degree of aim would turn it
// by ten, which is too hard to play. So it goes mostly the way of the shot, and its old velocity is
// dropped.
void stroke_shoot(Game *game, Entity *steel, const Entity *shot, Vec2 normal) {
    const double speed = STROKE_SPEED * (game_has_upgrade(game, UPGRADE_CUE) ? 1.5 : 1);
    const Vec2 way = vec2_unit(vec2_lerp(shot->heading, normal, STROKE_CUT));
    physics_set_velocity(game->world, steel->id, vec2_scale(way, speed));
    play(game, steel, shot->player);
}

void stroke_ram(Game *game, const Ship *ship, Entity *entity) {
    if (game_has_upgrade(game, UPGRADE_RAM)) {
        const Vec2 way = vec2_unit(physics_motion(game->world, entity->id).velocity);
        physics_set_velocity(game->world, entity->id, vec2_scale(way, 1.5 * STROKE_SPEED));
    }
    play(game, entity, ship->player);
    // Drifting into a rock under the free shield does not count as having learnt to ram.
    game->prompts_learnt |= (unsigned)game_last_input(game, ship).shield << PROMPT_RAM;
}

static void set_streak(Game *game, Ship *ship, int steps, Vec2 point) {
    if (steps != ship->streak) {
        game_announce(game, (GameEvent){.what = HAPPENED_STREAK,
                                        .variant = steps,
                                        .player = ship->player,
                                        .point = point,
                                        .size = steps - ship->streak});
        ship->streak = steps;
    }
}

void stroke_hit(Game *game, Ship *ship, Vec2 point) {
    const int most = MOST_STREAK + NERVE_STEPS * game_has_upgrade(game, UPGRADE_NERVE);
    const int steps = ship->streak + 1 + game_has_upgrade(game, UPGRADE_STAKES);
    game->stats.hits++;
    ship_charge(ship, game_blow_cost(game));
    set_streak(game, ship, steps < most ? steps : most, point);
}

static void miss(Game *game, const Chain *chain) {
    SHIPS_EACH (Ship, ship, game) {
        if (players_have(chain->stroke, ship->player)) {
            set_streak(game, ship, (ship->streak - 1) / 2, chain->point);
        }
    }
}

void stroke_update(Game *game) {
    for (Chain *chain = game->stats.open; chain < game->stats.open + MOST_OPEN_CHAINS; chain++) {
        if (!chain->stroke || chain->links) {
            continue;
        }
        // With no rock left there is nothing to miss.
        if (game->sector.clear_ticks) {
            *chain = (Chain){0};
        } else if (!ledger_is_live(game, chain)) {
            miss(game, chain);
        }
        ARRAY_EACH (const Entity, entity, &game->entities) {
            if (entity->carom.ticks && entity->carom.began == chain->began) {
                chain->point = physics_motion(game->world, entity->id).position;
            }
        }
    }
}
