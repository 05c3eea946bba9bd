// A way to play. Its rules are one table, which the game holds, so nothing asks which mode it is
// in.
#pragma once

#include <carom/carom.h>

typedef struct Game Game;
typedef struct GameInput GameInput;

typedef struct Mode {
    const char *name;  // for the command line, links and stored files
    const char *title; // for the screen
    bool daily;        // its seed is the date, so that everyone plays the same game

    void (*begin)(Game *game);  // makes the world, and all that is in it
    void (*update)(Game *game); // before each tick
    bool (*is_over)(const Game *game);

    // A mode with no ship has its own rules for these. The others leave them NULL.
    void (*control)(Game *game, GameInput input); // after `update`
    void (*impact)(Game *game, const carom_Impact *impact);
    void (*crossing)(Game *game, const carom_Crossing *crossing);
} Mode;
