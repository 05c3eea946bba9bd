#include "app/play/chain_poster.h"

#include "app/play/game_over.h"
#include "app/poster/poster.h"
#include "base/number.h"
#include "game/rules/score.h"

static Phrase kind_of(const GameSetup *setup) {
    const Phrase run =
        text_format("%s run", setup->daily ? "Daily" : difficulties[setup->difficulty].title);
    return text_format(
        "%.20s%s%.30s", setup->mode->ticks ? setup->mode->title : run.text,
        setup->players > 1 ? " for two" : "",
        setup->first_sector > 1 ? text_format(" from sector %d", setup->first_sector).text : "");
}

static Phrase product_of(const Chain *chain) {
    const char *links = chain->links > MOST_LINKS ? "max links"
                        : chain->links > 1        ? "links"
                                                  : "link";
    return text_format("%.20s points × %d %s × %d streak%s",
                       number_grouped((uint64_t)chain->worth).text, score_links(chain->links),
                       links, chain->streak,
                       players_count(chain->players) > 1 ? " × 2 players" : "");
}

static PosterWords words_for(const Exposure *exposure, const GameOver *over, const App *app) {
    const Workspace *workspace = over->workspace;
    const Chain *chain = &exposure->chain;
    const Game *then = &exposure->still;
    const Score score = game_over_score(over, app);
    const char *name = workspace->autopilot                     ? "Autopilot"
                       : strcmp(score.name, SCORE_NO_NAME) != 0 ? score.name
                                                                : "";
    return (PosterWords){
        .score = text_format("%s", number_grouped((uint64_t)chain->points).text),
        .title = text_format("A chain of %d in %.100s", chain->links,
                             then->mode->ticks ? "the storm" : then->sector.caption.title),
        .working = product_of(chain),
        .origin =
            text_format("%.48s%s%.60s · Seed %llu%s", name, *name ? " · " : "",
                        kind_of(&then->setup).text, (unsigned long long)workspace->origin.seed,
                        workspace->session.assisted ? " · Practice" : "")};
}

static void *chain_poster_open(App *app, const Route *route, Error *error) {
    const GameOver *over = route->state;
    Poster *poster = memory_zeroed(1, sizeof *poster);
    if (!exposure_of_chain(&poster->exposure, &over->workspace->session, &over->highlight.chain)) {
        free(poster);
        error_set(error, "That chain is too long ago to be run again.");
        return NULL;
    }
    poster->words = words_for(&poster->exposure, over, app);
    return poster;
}

const Screen chain_poster_screen = POSTER_SCREEN(chain_poster_open);
