#include "game/state/ledger.h"

enum { BRIGHTEST_LINKS = 5 };

static bool is_open(const Chain *chain) {
    return chain->links || chain->stroke;
}

static void close_chain(Game *game, Chain *chain) {
    if (chain->links) {
        game_announce(
            game, (GameEvent){.what = HAPPENED_CHAIN_END, .point = chain->point, .chain = *chain});
    }
    *chain = (Chain){0};
}

Chain *ledger_chain(Game *game, Carom carom) {
    GameStats *stats = &game->stats;
    Chain *quietest = stats->open;
    for (Chain *chain = stats->open; chain < stats->open + MOST_OPEN_CHAINS; chain++) {
        if (is_open(chain) && chain->began == carom.began) {
            return chain;
        }
        if (is_open(quietest) && (!is_open(chain) || chain->latest < quietest->latest)) {
            quietest = chain;
        }
    }
    close_chain(game, quietest);
    quietest->began = carom.began;
    quietest->latest = game->ticks;
    return quietest;
}

void ledger_link(Game *game, Chain *chain, int points, Vec2 point) {
    GameStats *stats = &game->stats;
    stats->caroms += !chain->links;
    chain->span = chain->links ? rect_include(chain->span, point) : (Rect){point, point};
    chain->latest = game->ticks;
    chain->links++;
    chain->points += points;
    chain->point = point;
    stats->carom_points += points;
    stats->latest = *chain;
    if (chain->points > stats->best.points) {
        stats->best = *chain;
    }
}

bool ledger_may_miss(const Game *game, Carom carom) {
    for (int i = 0; i < MOST_OPEN_CHAINS && carom.ticks; i++) {
        const Chain *chain = &game->stats.open[i];
        if (chain->stroke && chain->began == carom.began) {
            return !chain->links;
        }
    }
    return false;
}

bool ledger_is_live(const Game *game, const Chain *chain) {
    ARRAY_EACH (const Entity, entity, &game->entities) {
        if (entity->carom.ticks && entity->carom.began == chain->began) {
            return true;
        }
    }
    return game->mode->holds_chains && game->mode->holds_chains(game);
}

void ledger_update(Game *game) {
    GameStats *stats = &game->stats;
    for (Chain *chain = stats->open; chain < stats->open + MOST_OPEN_CHAINS; chain++) {
        if (is_open(chain) && !ledger_is_live(game, chain)) {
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
