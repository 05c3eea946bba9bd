// Storm: three minutes in a sea of pebbles, in weather that worsens. Ships never run out, but each
// wreck costs a share of that player's score.
#pragma once

#include "game/state/state.h"

#include <assert.h>

typedef struct Lightning {
    Vec2 point;
    uint64_t tick; // of the strike; 0 until one is on its way
} Lightning;

typedef struct Storm {
    carom_Id pebbles;    // their ids run from 1 to this
    Lightning lightning; // the latest
    int bolts;           // so far
} Storm;

extern const Mode storm_mode;

static inline Storm *storm_state(const Game *game) {
    assert(game->mode == &storm_mode);
    return game->mode_state;
}

static inline bool game_is_storm(const Game *game) {
    return game->mode == &storm_mode;
}
