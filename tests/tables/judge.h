// How hard a table is, and how fair its solution.
#pragma once

#include "game/tables.h"

#define JUDGE_FAIR_MARGIN 0.5 // degrees
#define JUDGE_FAIR_POWER 0.02 // of full power

// Makes `after` a copy of the game with the strokes played. Returns whether they cleared it.
bool judge_play(Game *after, const Game *game, const Stroke *strokes, size_t count);

// How far the aim of a stroke that clears the table may be off, up to `most` degrees: every
// twentieth of a degree within that clears it too, on both sides. Negative if it does not clear.
double judge_margin(const Game *game, Stroke stroke, double most);

// Whether a solution survives an `error` that is added to one of its strokes. That stroke must take
// as much as before. So must each later one, adjusted to leave the cue ball about where it did.
bool judge_forgives(const Game *game, const Strokes *solution, size_t index, Stroke error);

// The share of `tries` in which par strokes of random aim and power clear the table.
double judge_luck(const Game *game, int tries, uint64_t seed);
