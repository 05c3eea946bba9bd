// How things move on a table. The core has no friction, so it is applied here, between ticks.
#pragma once

#include "game/modes/table/table_state.h"

// Whether strokes, impacts and blasts move it about.
static inline bool kind_rolls(Kind kind) {
    return kind == KIND_CUE || kind == KIND_BALL || kind == KIND_STEEL;
}

// Slows all that moves and drives the bars, for one tick. Returns whether anything still moves.
bool table_roll(Game *game);

enum { TABLE_SPOTS = 2000 };

// The places that table_respot tries, in order.
Vec2 table_spot(const Game *game, int index);

// Puts a pocketed cue ball back where it began, or as near to that as there is room.
void table_respot(Game *game);
