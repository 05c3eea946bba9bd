// A run: sector after sector, with an upgrade between each two, until the ships are gone.
#pragma once

#include "game/state/state.h"

#include <assert.h>

enum { UPGRADES_OFFERED = BUILDS };

// What a run waits for, between two sectors.
typedef enum Wait { WAIT_NOTHING, WAIT_ENDING, WAIT_CHOICE } Wait;

typedef struct Run {
    Upgrade offer[UPGRADES_OFFERED];
    Wait wait;
    int waited; // ticks
    bool won;   // the boss has been beaten; play may have gone on since
} Run;

extern const Mode run_mode;

static inline Run *run_state(const Game *game) {
    assert(game->mode == &run_mode);
    return game->mode_state;
}

// These three may be asked of any game, and are false in other modes.

// It waits for GameInput.choice to pick one of the offer.
static inline bool game_is_choosing(const Game *game) {
    return game->mode == &run_mode && run_state(game)->wait == WAIT_CHOICE;
}

// It waits at its ending, until a GameInput.choice asks for endless play.
static inline bool game_has_won(const Game *game) {
    return game->mode == &run_mode && run_state(game)->wait == WAIT_ENDING;
}

// It has reached its ending, and may have gone on since.
static inline bool game_beat_boss(const Game *game) {
    return game->mode == &run_mode && run_state(game)->won;
}
