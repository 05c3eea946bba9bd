#include "game/rules/score.h"

#include "game/rules/chain.h"
#include "game/rules/ship.h"
#include "game/state/ledger.h"

static int ships_earned(int64_t score) {
    int ships = 0;
    for (int64_t due = EXTRA_LIFE_POINTS; due <= score; due *= 3) {
        ships++;
    }
    return ships;
}

void score_award(Game *game, int points) {
    if (game_is_over(game)) {
        return;
    }
    const int most = game->mode->ticks ? 0 : MOST_LIVES;
    const int earned = ships_earned(game->score);
    game->score += points;
    for (int ship = earned; ship < ships_earned(game->score) && game->lives < most; ship++) {
        game->lives++;
        game_announce(game, (GameEvent){.what = HAPPENED_EXTRA_LIFE, .point = ship_position(game)});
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

void score_points(Game *game, int points, Vec2 point, Carom carom) {
    GameEvent event = {.what = HAPPENED_SCORE,
                       .point = point,
                       .points = points,
                       .multiplier = chain_multiplier(game, carom),
                       .banked = carom.ticks && carom.banked && carom.streak != FLUKE};
    event.chain = ledger_link(game, carom, event.points * event.multiplier, point);
    game_announce(game, event);
    score_award(game, event.points * event.multiplier);
}

void score_break(Game *game, const Entity *victim, Vec2 point, Carom carom) {
    score_points(game, worth(victim), point, carom);
}
