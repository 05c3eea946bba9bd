#include "app/tables/table_poster.h"

#include "app/poster/poster.h"
#include "app/tables/scoreboard.h"
#include "base/number.h"

static Phrase points(int64_t score) {
    return text_format("%s", number_grouped((uint64_t)score).text);
}

static PosterWords words_for(const Attempt *attempt) {
    const Game *game = attempt_game(attempt);
    const TableResult *result = &attempt->outcome.result;
    const int strokes = table_state(game)->strokes;
    const Phrase count = text_format("%d stroke%s", strokes, strokes == 1 ? "" : "s");
    const char *title = attempt_caption(attempt)->title;
    const Phrase table = attempt_has_stars(attempt) ? text_format("Table %d", attempt->number)
                         : attempt->number          ? text_format("A table for two")
                                                    : text_format("A home-made table");
    PosterWords words = {
        .score = points(result->score),
        .title = text_format("%s", *title ? title : "Untitled"),
        .working = text_format("Cleared in %.20s, par %d", count.text, table_state(game)->par),
        .origin = text_format("%.20s%s", table.text,
                              attempt->borrowed ? " · Strokes that were shown" : ""),
        .stars = result->stars};
    if (attempt_is_match(attempt)) {
        words.score = points(game->ships[0].score);
        words.rival = points(game->ships[1].score);
        words.working =
            text_format("%.20s after %.20s", scoreboard_headline(game).text, count.text);
    }
    return words;
}

static void *table_poster_open(App *app, const Route *route, Error *error) {
    (void)app, (void)error;
    const Attempt *attempt = route->state;
    const Strokes strokes = attempt_strokes(attempt);
    Poster *poster = memory_zeroed(1, sizeof *poster);
    exposure_of_table(&poster->exposure, attempt->before[0].game, &strokes);
    poster->words = words_for(attempt);
    return poster;
}

const Screen table_poster_screen = POSTER_SCREEN(table_poster_open);
