// Times work that is too brief for the clock. A browser's steps by as much as a millisecond, and a
// small search takes a thousandth of that.
#pragma once

#include "lab/series.h"

#include <stdbool.h>

typedef struct Stopwatch {
    double (*now)(void); // in seconds
    double step;
} Stopwatch;

// Over the system's clock.
Stopwatch stopwatch_usual(void);

// Whether a reading is so few steps that it says little.
bool stopwatch_is_too_brief(Stopwatch watch, double seconds);

// Does the work over and over until the time can be read, and returns the seconds for once.
double stopwatch_repeat(Stopwatch watch, void (*work)(void *context), void *context);

// For work that cannot be repeated: adds a reading in ms, or a running mean if it is too brief.
// Such readings are mostly 0 and sometimes a whole step, but they are right on average.
void stopwatch_record(Stopwatch watch, Series *milliseconds, double seconds);
