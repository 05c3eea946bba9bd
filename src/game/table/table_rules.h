// The rules of a table, as a mode of the game. tables.h is the way in.
#pragma once

#include "game/state/state.h"
#include "game/table/table_tuning.h"

// It is over once the table is at rest and cleared, or MOST_STROKES have been played.
extern const Mode table_mode;

// Only then is a stroke heeded.
static inline bool table_is_at_rest(const Game *game) {
    return !game->table.rolled;
}

// Targets to break and balls to pocket.
int table_goals_left(const Game *game);

// True from the instant that the last goal falls, though things may still be rolling.
static inline bool table_is_cleared(const Game *game) {
    return table_goals_left(game) == 0;
}
