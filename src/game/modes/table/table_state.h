// What a table holds besides its bodies.
#pragma once

#include "game/state/state.h"

#include <assert.h>

typedef struct TableState {
    int par, strokes;
    int first_player;   // of a match, from 0
    int rolled;         // ticks since the stroke; 0 at rest
    int chain;          // things that the stroke has taken
    carom_Id cue;       // 0 while it is in a pocket. It comes back with a new id.
    carom_Body spotted; // the cue ball as it began
} TableState;

// It is over once the table is at rest and cleared, or no strokes are left.
extern const Mode table_mode;

static inline TableState *table_state(const Game *game) {
    assert(game->mode == &table_mode);
    return game->mode_state;
}
