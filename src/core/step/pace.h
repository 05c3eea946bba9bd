// How boldly the descent of descent.h goes: its stride, and its momentum.
#pragma once

#include <stdbool.h>

// What one step finds.
typedef struct Slope {
    double worst;      // error, in px/s
    double downhill;   // less than 0 if the momentum has carried it too far
    double size, rise; // of the last move, and how steeply the problem curved along it
} Slope;

typedef struct Pace {
    double stride; // all rows move at once, so each goes only this share of the way that it would
                   // alone
    double run;    // steps in a row that have gone downhill
} Pace;

#define FIRST_PACE ((Pace){0.45, 0})

// Adjusts the pace after a step, and returns the share of that step to coast on by.
static inline double pace_adjust(Pace *pace, const Slope *slope) {
    const bool unstable = pace->stride * slope->rise > 1.2 * slope->size;
    pace->stride *= unstable ? 0.7 : 1;
    pace->run = unstable || slope->downhill < 0 ? 0 : pace->run + 1;
    return pace->run / (pace->run + 3);
}
