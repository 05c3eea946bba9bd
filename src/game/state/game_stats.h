// The record of a game: its chains, and the stats that are shown at its end. No rule reads it.
#pragma once

#include "base/rect.h"

#include <stdint.h>

// More than this at once, and the one that has been quiet for longest is closed early.
enum { MOST_OPEN_CHAINS = 8 };

// One ram or shot, and all that follows from it.
typedef struct Chain {
    uint64_t began;  // the game's count of ticks then, which also names it
    uint64_t latest; // likewise, at its latest link
    int links;       // things broken, along all its branches; 0 for no chain
    int64_t points;
    Vec2 point; // of its latest link
    Rect span;  // of all of them
} Chain;

typedef struct GameStats {
    Chain open[MOST_OPEN_CHAINS]; // those that have broken something and are still live
    Chain best;                   // by points; it may be open
    int caroms;                   // chains that have broken something
    int64_t carom_points;
    int strokes, hits; // in all, and those that scored in time
    uint64_t ticks;    // played
} GameStats;
