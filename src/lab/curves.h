// Measures cost against body count for every broad phase, and against cell size for a grid. The
// work is done a little at a time, so that the window keeps answering.
#pragma once

#include "lab/boxes.h"
#include "lab/instruments.h"

enum { CURVE_POINTS = 11 };

typedef struct Curve {
    const carom_BroadMethod *method;
    double x[CURVE_POINTS];
    double milliseconds[CURVE_POINTS]; // 0 where it is not measured yet, or was too slow to be
} Curve;

typedef struct Curves {
    bool open;
    size_t done;           // points measured
    ARRAY(Curve) by_count; // on a gas that covers a fifth of its arena
    Curve by_cell;         // on these boxes
    AabbArray boxes;
} Curves;

// Takes the methods that the session compares, and the boxes of its world.
void curves_open(Curves *curves, const Session *session);

// Measures one more point, if any is left.
void curves_work(Curves *curves);

// From 0 to 1.
double curves_progress(const Curves *curves);

// The count of bodies at which the default method overtakes brute force, by these curves so far; 0
// if it has not yet.
double curves_overtaking(const Curves *curves);

// Cancels what is left, and frees the memory.
void curves_close(Curves *curves);
