// What the balance benchmark measures, over all the runs of one trial.
#pragma once

#include "game/game.h"

enum { MOST_RUNS = 200, MEASURED_SECTORS = 10 };

// Ready to use when zeroed.
typedef struct Results {
    double scores[MOST_RUNS], minutes[MOST_RUNS]; // minutes of the runs that were won
    int runs, wins, extra_ships, strokes, hits;
    int chains, links, streaks; // the last two are summed over the chains
    int deaths, warned;         // in all, and after a second or more of low shield
    uint64_t calm_tick;         // the latest at which it was not low
    struct {
        int plays, ticks, last_ticks, deaths; // last_ticks: with three rocks or fewer to go
    } sectors[MEASURED_SECTORS];
} Results;

void results_note_tick(Results *results, const Game *game);
void results_note_run(Results *results, const Game *game);

// The median.
double results_score(Results *results);

void results_print(Results *results);
