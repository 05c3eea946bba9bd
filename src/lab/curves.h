// Measures cost against body count for every broad phase, and against cell size for the grid. The
// work is done a little at a time, so that the window keeps answering.
#pragma once

#include "lab/race.h"

enum { CURVE_POINTS = 11 };

typedef struct Curve {
    double x[CURVE_POINTS];
    double milliseconds[CURVE_POINTS]; // 0 where it is not measured yet, or was too slow to be
} Curve;

typedef struct Curves {
    bool open;
    int done;                    // points measured
    Curve by_count[BROAD_KINDS]; // on a gas that covers a fifth of its arena
    Curve by_cell;               // on the boxes that curves_open was given
    BoundsList boxes;
} Curves;

void curves_open(Curves *curves, const BoundsList *boxes);

// Measures one more point, if any is left.
void curves_work(Curves *curves);

// From 0 to 1.
double curves_progress(const Curves *curves);

// Cancels what is left, and frees the memory.
void curves_close(Curves *curves);
