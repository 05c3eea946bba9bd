#include "game/rules/score.h"

#include "game/rules/pickup.h"
#include "game/rules/ship.h"
#include "game/rules/stroke.h"
#include "game/state/ledger.h"

void score_award(Game *game, int points) {
    if (game_is_over(game)) {
        return;
    }
    const int most = game->mode->ticks ? 0 : MOST_LIVES;
    const int64_t earned = game_rewarded(game) / EXTRA_SHIP_POINTS;
    game->score += points;
    game->ships[0].score += points;
    game->stats.points += points;
    for (int64_t ship = earned; ship < game->score / EXTRA_SHIP_POINTS && game->lives < most;
         ship++) {
        game->lives++;
        game_announce(game, (GameEvent){.what = HAPPENED_EXTRA_LIFE,
                                        .point = ship_position(game, game->ships)});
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

// A link pays whatever brings its chain up to the new product.
static int add_link(Game *game, Chain *chain, int points, Vec2 point) {
    if (!chain->links) {
        if (chain->stroke) {
            stroke_hit(game, point);
        }
        chain->streak = ship_streak(game->ships);
    }
    chain->worth += points;
    const int64_t product = (int64_t)chain->worth * score_links(chain->links + 1) * chain->streak;
    const int paid = (int)(product - chain->points);
    ledger_link(game, chain, paid, point);
    ship_charge(game->ships, DYNAMO_CHARGE * game_has_upgrade(game, UPGRADE_DYNAMO));
    if (chain->links == MOST_LINKS) {
        pickup_drop(game, POWER_SHOCKWAVE, point);
    }
    game->prompts_learnt |= 1U << PROMPT_PUSH;
    return paid;
}

void score_points(Game *game, int points, Vec2 point, Carom carom) {
    if (game_is_over(game)) {
        return;
    }
    GameEvent event = {.what = HAPPENED_SCORE, .point = point, .points = points};
    if (carom.ticks) {
        const bool cushioned = carom.banked && game_has_upgrade(game, UPGRADE_CUSHIONS);
        Chain *chain = ledger_chain(game, carom);
        event.points = add_link(game, chain, points * (cushioned ? CUSHION_FACTOR : 1), point);
        event.chain = *chain;
    }
    game_announce(game, event);
    score_award(game, event.points);
}

void score_break(Game *game, const Entity *victim, Vec2 point, Carom carom) {
    score_points(game, worth(victim), point, carom);
}
