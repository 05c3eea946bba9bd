// A way to play: its rules, its own state and its music, in one table.
#pragma once

#include "sound/compose.h"

#include <carom/carom.h>

typedef struct Game Game;
typedef struct GameEvent GameEvent;
typedef struct GameInput GameInput;

typedef struct Mode {
    const char *name;     // for the command line and links
    const char *title;    // for the screen
    bool daily;           // its seed is the date, so that everyone plays the same game
    int ticks;            // that it lasts, with no limit on ships; 0 if it has no clock
    size_t state_size;    // of Game.mode_state, which is copied byte by byte
    size_t history_bytes; // the most that its past may take; 0 for the default

    void (*begin)(Game *game);                   // makes the world, and all that is in it
    void (*update)(Game *game, GameInput input); // before each tick
    bool (*is_over)(const Game *game);
    Mood (*mood)(const Game *game); // for the music

    // The rest may be NULL.
    void (*react)(Game *game, const GameEvent *event); // to each, after its tick
    bool (*is_waiting)(const Game *game);              // for a GameInput.choice
    bool (*holds_chains)(const Game *game);            // open, though nothing in them is live
    // Gives a copy of the game a world that is cheaper to run than the game's own, and nearly true.
    carom_World *(*simplify)(Game *copy, const Game *game);

    // NULL for the ship's usual rules.
    void (*control)(Game *game, GameInput input); // after `update`
    void (*impact)(Game *game, const carom_Impact *impact);
    void (*crossing)(Game *game, const carom_Crossing *crossing);
} Mode;
