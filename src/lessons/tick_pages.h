// The pages of tick.c that have files of their own.
#pragma once

#include "lessons/figure/figure.h"
#include "lessons/timings.h"

// tick_stages.c: one tick of five bodies, an event at a time.
typedef struct Stages {
    Vec2 aim; // where the first body would be at the tick's end, if it hit nothing
    int step;
} Stages;

void tick_show_stages(Figure *figure, void *state);

// tick_race.c: every method's time on one crowd,
typedef struct TickRace {
    double count;
    int spread;
    Timing timing;
} TickRace;

void tick_show_race(Figure *figure, void *state);

// and on crowds of 4, 8, 16 and so on.
enum { OVERTAKING_COUNTS = 10 };

typedef struct Overtaking {
    int method;
    Timing timings[OVERTAKING_COUNTS];
} Overtaking;

void tick_show_overtaking(Figure *figure, void *state);
