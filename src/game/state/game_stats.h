// The record of a game: its chains, and the stats that are shown at its end.
#pragma once

#include "base/rect.h"

#include <stdint.h>

// More than this at once, and the one that has been quiet for longest is closed early.
enum { MOST_OPEN_CHAINS = 16 };

// A set of players, with a bit for each.
typedef unsigned Players;

static inline Players players_only(int player) {
    return 1U << (unsigned)player;
}

static inline bool players_have(Players players, int player) {
    return players & players_only(player);
}

static inline int players_count(Players players) {
    int count = 0;
    for (; players; players >>= 1U) {
        count += (int)(players & 1U);
    }
    return count;
}

// One ram or shot, and all that follows from it.
typedef struct Chain {
    uint64_t began;  // the game's count of ticks then, which also names it
    uint64_t latest; // likewise, at its latest link, or else its stroke
    Players stroke;  // who struck it, and so will raise a streak or miss; none, for a shockwave
    Players players; // whom it pays: those whose gold has made a link
    int links;       // things broken, along all its branches
    int worth;       // their points, added up
    int streak;      // that multiplies it; 0 at a table, which has its own scoring
    int64_t points;  // paid so far: see rules/score.h
    Vec2 point;      // of its latest link, or else of its gold
    Rect span;       // of all its links
} Chain;

typedef struct GameStats {
    Chain open[MOST_OPEN_CHAINS]; // those that are still live, and zeroed ones
    Chain latest;                 // to have scored
    Chain best;                   // by points; it may be open
    int caroms;                   // chains that have broken something
    int64_t points, carom_points; // earned, whatever was lost later
    int strokes, hits;            // in all, and those that broke something
    uint64_t ticks;               // played
} GameStats;
