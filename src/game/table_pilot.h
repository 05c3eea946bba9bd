// The computer at a table. It tries strokes on a copy of the game, and plays the best.
#pragma once

#include "game/tables.h"

// For --autopilot, so that it plays the same with a window and without.
enum { TABLE_PILOT_SEED = 1 };

typedef enum TableStyle {
    TABLE_GREEDY,  // takes the most that it can now
    TABLE_CAREFUL, // in a match, it also counts what the other player could take in reply
} TableStyle;

// The table must be waiting for a stroke. The same position and seed give the same one.
Stroke table_pilot_stroke(const Game *game, TableStyle style, uint64_t seed);
