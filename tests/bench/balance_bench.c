// Plays runs in several styles with a person's faults, and checks that aimed caroms pay best.
//
//     balance_bench [SEEDS [STYLE]]

#include "bench/bot.h"

#include <stdlib.h>

enum { MOST_SEEDS = 200, LONGEST_RUN = SECONDS(30 * 60), SECTORS = 10 };

enum { AIMED, SHOOTER, RAMMER, STEEL, ONLY_STEEL, SPINNER, STYLES };
static const BotStyle styles[STYLES] = {
    [AIMED] = {"aimed", STYLE_CAROM, .reads_line = true},
    [SHOOTER] = {"shooter", STYLE_SHOOT, false, false},
    [RAMMER] = {"rammer", STYLE_RAM, false, false},
    [STEEL] = {"steel", STYLE_STEEL, false, false},
    [ONLY_STEEL] = {"only-steel", STYLE_ONLY_STEEL, false, false},
    [SPINNER] = {"spinner", STYLE_SHOOT, .spins = true},
};

// Of all the runs in one style.
typedef struct Results {
    double scores[MOST_SEEDS], minutes[MOST_SEEDS]; // minutes of the runs that were won
    int runs, wins, extra_ships, deaths, strokes, hits;
    int killers[KINDS];
    struct {
        int plays, ticks, deaths;
    } sectors[SECTORS];
} Results;

static void note_tick(const Game *game, Results *results) {
    const int sector = game->sector.number - 1;
    results->sectors[sector].plays += game->sector.ticks == 1;
    results->sectors[sector].ticks += !game->sector.clear_ticks;
    ARRAY_EACH (const GameEvent, event, &game->events) {
        results->extra_ships += event->what == HAPPENED_EXTRA_LIFE;
        if (event->what == HAPPENED_DEATH) {
            results->deaths++;
            results->sectors[sector].deaths++;
            results->killers[game->death.killer]++;
        }
    }
}

static void play(BotStyle style, uint64_t seed, Results *results) {
    Game game;
    Bot bot = {.style = style, .random = {~seed}};
    Error error;
    game_start(&game, &run_mode, seed);
    while (!game_is_over(&game) && !game_has_won(&game) && game.ticks < LONGEST_RUN) {
        if (!game_tick(&game, bot_input(&bot, &game), &error)) {
            fprintf(stderr, "%s, seed %d: %s\n", style.name, (int)seed, error.text);
            exit(EXIT_FAILURE);
        }
        note_tick(&game, results);
    }
    results->scores[results->runs++] = (double)game.score;
    results->strokes += game.stats.strokes;
    results->hits += game.stats.hits;
    if (game_has_won(&game)) {
        results->minutes[results->wins++] = (double)game.ticks * GAME_TICK / 60;
    }
    bot_free(&bot);
    game_free(&game);
}

static int by_value(const void *a, const void *b) {
    return ORDER_OF(*(const double *)a, *(const double *)b);
}

static double median(double *values, int count) {
    qsort(values, (size_t)count, sizeof *values, by_value);
    return count ? (values[(count - 1) / 2] + values[count / 2]) / 2 : 0;
}

static void print_results(const char *name, Results *results) {
    const double runs = results->runs;
    const double deaths = real_max(results->deaths, 1);
    const double minutes = median(results->minutes, results->wins);
    printf(
        "%-10s score %6.0f, deaths %.1f (%.0f%% by rocks, %.0f%% by saucers' shots), extra ships "
        "%.1f, won %d in %.1f minutes (%.1f to %.1f)\n",
        name, median(results->scores, results->runs), results->deaths / runs,
        100 * results->killers[KIND_ROCK] / deaths,
        100 * results->killers[KIND_SAUCER_SHOT] / deaths, results->extra_ships / runs,
        results->wins, minutes, results->minutes[0],
        results->minutes[results->wins ? results->wins - 1 : 0]);
    printf("%10s %.0f strokes, %.0f%% in time; seconds/deaths by sector:", "",
           results->strokes / runs, 100 * results->hits / real_max(results->strokes, 1));
    for (int i = 0; i < SECTORS && results->sectors[i].plays; i++) {
        const double plays = results->sectors[i].plays;
        printf(" %.0f/%.2f", results->sectors[i].ticks * GAME_TICK / plays,
               results->sectors[i].deaths / plays);
    }
    printf("\n");
    fflush(stdout);
}

static bool check(const char *what, double figure, double least, double most) {
    const bool holds = figure >= least && figure <= most;
    printf("%-46s %5.2f %s\n", what, figure, holds ? "holds" : "FAILS");
    return holds;
}

static bool check_balance(Results results[STYLES]) {
    double scores[STYLES];
    double unaimed = 0;
    for (int i = 0; i < STYLES; i++) {
        scores[i] = median(results[i].scores, results[i].runs);
        unaimed = real_max(unaimed, i == AIMED ? 0 : scores[i]);
    }
    Results *aimed = &results[AIMED];
    bool holds = check("Aimed score over the best unaimed, 1.5 or more", scores[AIMED] / unaimed,
                       1.5, INFINITY);
    holds &= check("Aimed deaths over the shooter's, 1.5 or less",
                   aimed->deaths / real_max(results[SHOOTER].deaths, 1), 0, 1.5);
    holds &=
        check("Spinner's score over aimed, under 0.25", scores[SPINNER] / scores[AIMED], 0, 0.25);
    return check("Minutes to the ending, 8 to 12", median(aimed->minutes, aimed->wins), 8, 12) &&
           holds;
}

int main(int argc, char **argv) {
    static Results results[STYLES];
    const long seeds = argc > 1 ? strtol(argv[1], NULL, 10) : 40;
    if (seeds < 1 || seeds > MOST_SEEDS) {
        fprintf(stderr, "usage: balance_bench [SEEDS [STYLE]], with 1 to %d seeds\n", MOST_SEEDS);
        return 2;
    }
    for (int i = 0; i < STYLES; i++) {
        if (argc < 3 || strcmp(argv[2], styles[i].name) == 0) {
            for (long seed = 1; seed <= seeds; seed++) {
                play(styles[i], (uint64_t)seed, &results[i]);
            }
            print_results(styles[i].name, &results[i]);
        }
    }
    return argc > 2 || check_balance(results) ? EXIT_SUCCESS : EXIT_FAILURE;
}
