// The rules of Carom. The same seed and inputs always give the same game.
#pragma once

#include "game/modes/modes.h"
#include "game/state/state.h"

void game_start_from(Game *game, GameSetup setup);

// The same, from the usual setup.
void game_start(Game *game, const Mode *mode, uint64_t seed);

// Leaves it zeroed. A zeroed game may be freed again, or copied into.
void game_free(Game *game);

// Works in mid-tick too. `copy` keeps its memory, and its world's address and options.
void game_copy(Game *copy, const Game *game);

// A copy that is cheap to run ahead. In a storm it is only nearly true, and starts a fresh tick.
void game_copy_simplified(Game *copy, const Game *game);

// Applies the rules that come before the physics, and begins the world's tick. This may load a new
// sector, whose ids start afresh.
bool game_begin_tick(Game *game, GameInput input, Error *error);

// Runs the tick as far as carom_step_until would, applying the rules at the instant of each impact.
// Where and how often it stops changes no bit of the game. Until time 0, nothing happens at all.
carom_Stop game_run_tick(Game *game, carom_Until until, Error *error);

// Begins a tick and runs it to its end. These three fail only if the physics does.
bool game_tick(Game *game, GameInput input, Error *error);

uint64_t game_hash(const Game *game);
