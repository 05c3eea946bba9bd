#include "game/state/ledger.h"

enum { BRIGHTEST_LINKS = 5 };

static void close_chain(Game *game, Chain *chain) {
    if (chain->links) {
        game_announce(
            game, (GameEvent){.what = HAPPENED_CHAIN_END, .point = chain->point, .chain = *chain});
    }
    *chain = (Chain){0};
}

static Chain *open_chain(Game *game, uint64_t began) {
    GameStats *stats = &game->stats;
    Chain *quietest = stats->open;
    for (Chain *chain = stats->open; chain < stats->open + MOST_OPEN_CHAINS; chain++) {
        if (chain->links && chain->began == began) {
            return chain;
        }
        quietest = chain->latest < quietest->latest ? chain : quietest;
    }
    close_chain(game, quietest);
    quietest->began = began;
    stats->caroms++;
    return quietest;
}

Chain ledger_link(Game *game, Carom carom, int points, Vec2 point) {
    if (!carom.ticks || game_is_over(game)) {
        return (Chain){0};
    }
    GameStats *stats = &game->stats;
    Chain *chain = open_chain(game, carom.began);
    chain->span = chain->links ? rect_include(chain->span, point) : (Rect){point, point};
    chain->latest = game->ticks;
    chain->links++;
    chain->points += points;
    chain->point = point;
    stats->carom_points += points;
    if (chain->points > stats->best.points) {
        stats->best = *chain;
    }
    return *chain;
}

static bool is_live(const Game *game, const Chain *chain) {
    ARRAY_EACH (const Entity, entity, &game->entities) {
        if (entity->carom.ticks && entity->carom.began == chain->began) {
            return true;
        }
    }
    return game->mode->holds_chains && game->mode->holds_chains(game);
}

void ledger_update(Game *game) {
    GameStats *stats = &game->stats;
    stats->ticks += !game_is_over(game) && !game_is_waiting(game);
    for (Chain *chain = stats->open; chain < stats->open + MOST_OPEN_CHAINS; chain++) {
        if (chain->links && !is_live(game, chain)) {
            close_chain(game, chain);
        }
    }
}

float ledger_sparkle(const Game *game) {
    int links = 0;
    for (int i = 0; i < MOST_OPEN_CHAINS; i++) {
        links += game->stats.open[i].links;
    }
    return (float)real_min((double)links / BRIGHTEST_LINKS, 1);
}
