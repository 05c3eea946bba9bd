#include "game/score.h"

#include "game/chain.h"
#include "game/ship.h"
#include "game/tally.h"

void score_award(Game *game, int points) {
    if (game_is_over(game)) {
        return;
    }
    const int64_t earned = game->score / EXTRA_LIFE_POINTS;
    game->score += points;
    for (int64_t life = earned; !game->mode->ticks && life < game->score / EXTRA_LIFE_POINTS;
         life++) {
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

void score_break(Game *game, const Entity *victim, Vec2 point, Carom carom) {
    GameEvent event = {.what = HAPPENED_SCORE,
                       .point = point,
                       .points = worth(victim),
                       .multiplier = chain_multiplier(carom),
                       .banked = carom.ticks && carom.banked};
    event.chain = tally_link(game, carom, event.points * event.multiplier, point);
    game_announce(game, event);
    score_award(game, event.points * event.multiplier);
}
