// Plays runs with a person's faults, and checks that aiming wins and pays best. docs/performance.md
// has the method and the figures.
//
//     balance_bench [SEEDS [FIRST_SEED [DIFFICULTY STYLE [BUILD]]]]

#include "bench/bot.h"
#include "bench/results.h"
#include "game/modes/run/upgrade.h"

#include <stdlib.h>

enum { LONGEST_RUN = SECONDS(30 * 60) };

// Tune on seeds below 1000: these are kept for the figures.
enum { USUAL_SEEDS = 40, USUAL_FIRST_SEED = 5001 };

enum { AIMED, SHOOTER, RAMMER, STEEL, ONLY_STEEL, SPINNER, STYLES };
static const BotStyle styles[STYLES] = {
    [AIMED] = {"aimed", STYLE_AIM_LINE, false},
    [SHOOTER] = {"shooter", STYLE_SHOOT, false},
    [RAMMER] = {"rammer", STYLE_RAM, false},
    [STEEL] = {"steel", STYLE_STEEL, false},
    [ONLY_STEEL] = {"only-steel", STYLE_ONLY_STEEL, false},
    [SPINNER] = {"spinner", STYLE_SHOOT, .spins = true},
};

typedef struct Trial {
    Difficulty difficulty;
    int style;
    Build build;
    double least_wins, most_wins; // of 40
} Trial;

static const Trial trials[] = {
    {DIFFICULTY_EASY, AIMED, BUILDS, 36, 40},       {DIFFICULTY_EASY, SPINNER, BUILDS, 0, 4},
    {DIFFICULTY_NORMAL, AIMED, BUILDS, 20, 32},     {DIFFICULTY_NORMAL, SHOOTER, BUILDS, 0, 12},
    {DIFFICULTY_NORMAL, RAMMER, BUILDS, 0, 40},     {DIFFICULTY_NORMAL, STEEL, BUILDS, 0, 40},
    {DIFFICULTY_NORMAL, ONLY_STEEL, BUILDS, 0, 40}, {DIFFICULTY_NORMAL, SPINNER, BUILDS, 0, 0},
    {DIFFICULTY_HARD, AIMED, BUILDS, 2, 12},        {DIFFICULTY_HARD, SPINNER, BUILDS, 0, 0},
};

typedef struct Seeds {
    long count, first;
} Seeds;

static void play(const Trial *trial, uint64_t seed, Results *results) {
    Game game;
    Bot bot = {.style = styles[trial->style], .build = trial->build, .random = {~seed}};
    Error error;
    GameSetup setup = game_setup(&run_mode, seed);
    setup.difficulty = trial->difficulty;
    game_start_from(&game, setup);
    while (!game_is_over(&game) && !game_has_won(&game) && game.ticks < LONGEST_RUN) {
        if (!game_tick(&game, bot_input(&bot, &game), &error)) {
            fprintf(stderr, "%s, seed %d: %s\n", bot.style.name, (int)seed, error.text);
            exit(EXIT_FAILURE);
        }
        results_note_tick(results, &game);
    }
    results_note_run(results, &game);
    bot_free(&bot);
    game_free(&game);
}

static Results try_seeds(const Trial *trial, Seeds seeds) {
    Results results = {0};
    for (long i = 0; i < seeds.count; i++) {
        play(trial, (uint64_t)(seeds.first + i), &results);
    }
    printf("%s %s %s\n", difficulty_names[trial->difficulty], styles[trial->style].name,
           trial->build == BUILDS ? "" : upgrade_build_name(trial->build));
    results_print(&results);
    return results;
}

static bool check(const char *what, double figure, double least, double most) {
    const bool holds = figure >= least && figure <= most;
    printf("  %s: %.3g, which %s\n", what, figure, holds ? "holds" : "FAILS");
    return holds;
}

static bool check_balance(Seeds seeds) {
    double aimed = 0;
    double unaimed = 0;
    bool holds = true;
    for (const Trial *trial = trials; trial < trials + COUNT_OF(trials); trial++) {
        Results results = try_seeds(trial, seeds);
        holds &= check("Wins of 40", 40.0 * results.wins / results.runs, trial->least_wins,
                       trial->most_wins);
        if (trial->difficulty == DIFFICULTY_NORMAL) {
            double *best = trial->style == AIMED ? &aimed : &unaimed;
            *best = real_max(*best, results_score(&results));
        }
    }
    return check("Aimed score over the next best", aimed / unaimed, 1.5, INFINITY) && holds;
}

// False if a name is unknown.
static bool read_trial(int count, char **names, Trial *trial) {
    *trial = (Trial){.build = count > 2 ? 0 : BUILDS};
    while (trial->difficulty < DIFFICULTIES &&
           strcmp(names[0], difficulty_names[trial->difficulty]) != 0) {
        trial->difficulty++;
    }
    while (trial->style < STYLES && strcmp(names[1], styles[trial->style].name) != 0) {
        trial->style++;
    }
    while (trial->build < BUILDS && strcmp(names[2], upgrade_build_name(trial->build)) != 0) {
        trial->build++;
    }
    return trial->difficulty < DIFFICULTIES && trial->style < STYLES &&
           (count == 2 || trial->build < BUILDS);
}

int main(int argc, char **argv) {
    const Seeds seeds = {argc > 1 ? strtol(argv[1], NULL, 10) : USUAL_SEEDS,
                         argc > 2 ? strtol(argv[2], NULL, 10) : USUAL_FIRST_SEED};
    Trial trial;
    if (seeds.count < 1 || seeds.count > MOST_RUNS || argc == 4 ||
        (argc > 4 && !read_trial(argc - 3, argv + 3, &trial))) {
        fprintf(stderr, "usage: balance_bench [SEEDS [FIRST_SEED [DIFFICULTY STYLE [BUILD]]]]\n");
        return 2;
    }
    if (argc > 4) {
        try_seeds(&trial, seeds);
        return EXIT_SUCCESS;
    }
    return check_balance(seeds) ? EXIT_SUCCESS : EXIT_FAILURE;
}
