// The rules of a table, as a mode of the game. tables.h is the way in.
#pragma once

#include "game/modes/table/table_state.h"
#include "game/modes/table/table_tuning.h"

// A stroke is ignored unless the table is at rest.
static inline bool table_is_at_rest(const Game *game) {
    return !table_state(game)->rolled;
}

static inline int table_strokes_ended(const Game *game) {
    return table_state(game)->strokes - !table_is_at_rest(game);
}

static inline bool table_is_match(const Game *game) {
    return game->setup.players > 1;
}

// From 0: whose stroke is rolling, or at rest whose turn it is.
static inline int table_player(const Game *game) {
    return table_is_match(game) ? (table_state(game)->first_player + table_strokes_ended(game)) % 2
                                : 0;
}

// Targets to break and balls to pocket.
int table_goals_left(const Game *game);

// True from the instant that the last goal falls, though things may still be rolling.
static inline bool table_is_cleared(const Game *game) {
    return table_goals_left(game) == 0;
}
