#include "bench/results.h"

#include <stdlib.h>

enum { LAST_THREE = 3, FAIR_WARNING = SECONDS(1) };

static void note_event(Results *results, const Game *game, const GameEvent *event) {
    results->extra_ships += event->what == HAPPENED_EXTRA_LIFE;
    if (event->what == HAPPENED_CHAIN_END) {
        results->chains++;
        results->links += event->chain.links;
        results->streaks += event->chain.streak;
    } else if (event->what == HAPPENED_DEATH) {
        results->deaths++;
        results->sectors[game->sector.number - 1].deaths++;
        results->warned += game->ticks >= results->calm_tick + FAIR_WARNING;
    }
}

void results_note_tick(Results *results, const Game *game) {
    const Sector *now = &game->sector;
    const int index = now->number - 1;
    results->sectors[index].plays += now->ticks == 1;
    results->sectors[index].ticks += !now->clear_ticks;
    results->sectors[index].last_ticks +=
        !now->clear_ticks && !now->racked && !now->armour && game_rocks_left(game) <= LAST_THREE;
    ARRAY_EACH (const GameEvent, event, &game->events) {
        note_event(results, game, event);
    }
    if (!game_shield_is_low(game, game->ships)) {
        results->calm_tick = game->ticks;
    }
}

void results_note_run(Results *results, const Game *game) {
    results->scores[results->runs++] = (double)game->score;
    results->strokes += game->stats.strokes;
    results->hits += game->stats.hits;
    if (game_has_won(game)) {
        results->minutes[results->wins++] = (double)game->ticks * GAME_TICK / 60;
    }
}

static int by_value(const void *a, const void *b) {
    return ORDER_OF(*(const double *)a, *(const double *)b);
}

static double median(double *values, int count) {
    qsort(values, (size_t)count, sizeof *values, by_value);
    return count ? (values[(count - 1) / 2] + values[count / 2]) / 2 : 0;
}

double results_score(Results *results) {
    return median(results->scores, results->runs);
}

static double ratio(double part, double whole) {
    return part / real_max(whole, 1);
}

void results_print(Results *results) {
    const int runs = results->runs;
    printf("  won %d of %d in %.1f minutes, score %.0f, %.1f extra ships, %.1f deaths (%.0f%% "
           "after a second of low shield)\n",
           results->wins, runs, median(results->minutes, results->wins), results_score(results),
           ratio(results->extra_ships, runs), ratio(results->deaths, runs),
           100 * ratio(results->warned, results->deaths));
    printf("  %.0f strokes (%.0f%% hit), %.0f chains of %.1f links at a streak of %.1f\n",
           ratio(results->strokes, runs), 100 * ratio(results->hits, results->strokes),
           ratio(results->chains, runs), ratio(results->links, results->chains),
           ratio(results->streaks, results->chains));
    printf("  seconds/deaths/share on the last three rocks:");
    for (int i = 0; i < MEASURED_SECTORS && results->sectors[i].plays; i++) {
        const int plays = results->sectors[i].plays;
        printf(" %.0f/%.1f/%.0f%%", ratio(results->sectors[i].ticks, plays) * GAME_TICK,
               ratio(results->sectors[i].deaths, plays),
               100 * ratio(results->sectors[i].last_ticks, results->sectors[i].ticks));
    }
    printf("\n");
    fflush(stdout);
}
