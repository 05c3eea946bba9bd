// When two shapes that pass through each other next start or stop overlapping.
#pragma once

#include "core/narrow/toi.h"

// An overlap starts at a depth of two to three times `slack`, in px, and ends at a gap of up to
// `slack`. That hysteresis keeps a shape that rests on the other's edge from going in and out.
typedef struct CrossingSearch {
    bool inside; // what was true until now; if it no longer is, the crossing is at time 0
    double seconds;
    double slack;
} CrossingSearch;

// TOI_HIT is a crossing. It has no contact.
Toi crossing_find(const Mover *a, const Mover *b, CrossingSearch search);
