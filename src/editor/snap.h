// Snapping: to round numbers, to a grid, and to touching.
#pragma once

#include "base/vec2.h"

// The least of 1, 2, 5, 10, 20 and so on, or of their tenths, that is at least this.
double snap_round_step(double least);

// Drops the last bit or two of rounding from a number that is all but round: 0.1 + 0.2 gives 0.3.
double snap_tidy(double value);

// A step of 0 is no grid.
double snap_to_step(double value, double step);
Vec2 snap_to_grid(Vec2 point, double step);

// Whether the body would overlap nothing in this world, which it is not in.
bool snap_is_clear(carom_World *world, const carom_Body *body);

// The position at which the body touches what it overlaps or is within `reach` of, in a world that
// it is not in: two things if it can, or else the nearest. If it is all but level with that, it is
// put level, so that a row comes out straight. With nothing near, it is only levelled.
Vec2 snap_to_touching(carom_World *world, const carom_Body *body, double reach);
