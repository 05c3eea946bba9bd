#include "game/rules/score.h"

#include "game/rules/pickup.h"
#include "game/rules/ship.h"
#include "game/rules/stroke.h"
#include "game/state/ledger.h"

void score_award(Game *game, Players players, int points) {
    if (game_is_over(game)) {
        return;
    }
    const int most = game->mode->ticks ? 0 : game_most_lives(game);
    const int64_t earned = game_rewarded(game) / EXTRA_SHIP_POINTS;
    game->score += points;
    game->stats.points += points;
    Vec2 where = {0, 0};
    int sharers = players_count(players);
    SHIPS_EACH (Ship, ship, game) {
        if (sharers && players_have(players, ship->player)) {
            const int share = points / sharers--;
            ship->score += share;
            points -= share;
            where = ship_position(game, ship);
        }
    }
    for (int64_t ship = earned; ship < game->score / EXTRA_SHIP_POINTS && game->lives < most;
         ship++) {
        game->lives++;
        game_announce(game, (GameEvent){.what = HAPPENED_EXTRA_LIFE, .point = where});
    }
}

static int worth(const Entity *victim) {
    static const int rock_points[] = {[SIZE_SMALL] = 100, [SIZE_MEDIUM] = 50, [SIZE_LARGE] = 20};
    switch (victim->kind) {
    case KIND_ROCK:
        return rock_points[victim->variant];
    case KIND_SAUCER:
        return victim->variant == SIZE_LARGE ? LARGE_SAUCER_POINTS : SMALL_SAUCER_POINTS;
    default:
        return HAZARD_POINTS;
    }
}

// Each player's streak counts as it is at their first link.
static void join(Game *game, Chain *chain, Players joining, Vec2 point) {
    SHIPS_EACH (Ship, ship, game) {
        if (players_have(joining, ship->player)) {
            if (chain->stroke || chain->players) {
                stroke_hit(game, ship, point);
            }
            chain->streak += ship_streak(ship);
            chain->players |= players_only(ship->player);
        }
    }
    if (joining && players_count(chain->players) > 1) {
        game->prompts_learnt |= 1U << PROMPT_TEAM;
        game_announce(game, (GameEvent){.what = HAPPENED_TEAM, .point = point, .chain = *chain});
    }
}

// A link pays whatever brings its chain up to the new product.
static int add_link(Game *game, Chain *chain, int points, Vec2 point) {
    chain->worth += points;
    const int64_t product = (int64_t)chain->worth * score_links(chain->links + 1) * chain->streak *
                            players_count(chain->players);
    const int paid = (int)(product - chain->points);
    ledger_link(game, chain, paid, point);
    SHIPS_EACH (Ship, ship, game) {
        if (players_have(chain->players, ship->player) && game_has_upgrade(game, UPGRADE_DYNAMO)) {
            ship_charge(ship, DYNAMO_CHARGE);
        }
    }
    if (chain->links == MOST_LINKS) {
        pickup_drop(game, POWER_SHOCKWAVE, point);
    }
    game->prompts_learnt |= 1U << PROMPT_PUSH;
    return paid;
}

static void score_link(Game *game, int points, Vec2 point, Carom carom) {
    const bool cushioned = carom.banked && game_has_upgrade(game, UPGRADE_CUSHIONS);
    Chain *chain = ledger_chain(game, carom);
    const Players joining = carom.players & ~chain->players;
    const int owed = joining ? (int)chain->points : 0; // what the other has had already
    join(game, chain, joining, point);
    const int paid = add_link(game, chain, points * (cushioned ? CUSHION_FACTOR : 1), point);
    game_announce(
        game, (GameEvent){.what = HAPPENED_SCORE, .point = point, .points = paid, .chain = *chain});
    score_award(game, joining, owed);
    score_award(game, chain->players, paid - owed);
}

void score_points(Game *game, Players players, int points, Vec2 point, Carom carom) {
    if (game_is_over(game)) {
        return;
    }
    if (carom.ticks) {
        score_link(game, points, point, carom);
    } else {
        game_announce(game, (GameEvent){.what = HAPPENED_SCORE, .point = point, .points = points});
        score_award(game, players, points);
    }
}

void score_break(Game *game, Players players, const Entity *victim, Vec2 point, Carom carom) {
    score_points(game, players, worth(victim), point, carom);
}
