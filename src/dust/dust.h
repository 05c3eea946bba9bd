// Dust: thousands of grains that collide with each other and with every body of a game.
//
// They live in a world of their own, where a *pusher* stands in for each of the game's bodies. The
// game is only ever read, so no amount of dust can change it. Each of the game's ticks goes:
//
//     dust_begin_tick(dust, game);   // after game_begin_tick
//     dust_run(dust, time);          // as often as the game's tick is run
//     dust_take_event(dust, event);  // for each of its events
#pragma once

#include "dust/state.h"

// Fills a new sector, and follows any change of `most`. It searches with the broad phase and cell
// size of the game's world, and always with the exact resolver.
void dust_begin_tick(Dust *dust, const Game *game);

// Runs on to this time in the tick.
void dust_run(Dust *dust, double time);

void dust_take_event(Dust *dust, const GameEvent *event);

// A whole tick of the game and its dust, as game_tick.
bool dust_tick_with_game(Dust *dust, Game *game, GameInput input, Error *error);

// Takes up a change of broad phase or cell size in mid-tick.
void dust_copy_options(Dust *dust, const carom_World *from);

// Keeps only `most`, so the next tick fills the sector afresh.
void dust_clear(Dust *dust);
