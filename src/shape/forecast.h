// When two moving shapes first hit, and where. Only surfaces that are closing can hit: shapes that
// touch or overlap while they part do not.
//
// A forecast depends on its arguments alone, never on when or how often it is asked for.
#pragma once

#include "shape/shape.h"
#include "shape/touch.h"

typedef struct Forecast {
    Outcome outcome;
    double time;     // seconds from now, unless it is a miss
    Contact contact; // of a hit
    int steps;       // the work that it took, beyond the bounding circles
} Forecast;

// A boundary with no ends. Its normal points to the open side.
typedef struct Wall {
    Vec2 point, normal;
} Wall;

Forecast forecast_pair(const Mover *a, const Mover *b, double seconds);

// The wall is the first shape of the contact.
Forecast forecast_wall(Wall wall, const Mover *mover, double seconds);
