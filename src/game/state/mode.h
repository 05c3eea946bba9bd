// A way to play. Its rules are one table, which the game holds, so nothing asks which mode it is
// in.
#pragma once

#include <carom/carom.h>

typedef struct Game Game;
typedef struct GameEvent GameEvent;
typedef struct GameInput GameInput;

typedef struct Mode {
    const char *name;  // for the command line, links and stored files
    const char *title; // for the screen
    bool daily;        // its seed is the date, so that everyone plays the same game
    int ticks;         // that it lasts, with no limit on ships; 0 if it has no clock

    void (*begin)(Game *game);  // makes the world, and all that is in it
    void (*update)(Game *game); // before each tick
    bool (*is_over)(const Game *game);
    void (*react)(Game *game, const GameEvent *event); // to each, after its tick; may be NULL

    // NULL for the ship's usual rules.
    void (*control)(Game *game, GameInput input); // after `update`
    void (*impact)(Game *game, const carom_Impact *impact);
    void (*crossing)(Game *game, const carom_Crossing *crossing);
} Mode;
