// A way to play. Its rules are one table, which the game holds, so nothing asks which mode it is
// in.
#pragma once

#include <stdbool.h>

typedef struct Game Game;

typedef struct Mode {
    const char *name;  // for the command line, links and stored files
    const char *title; // for the screen
    bool daily;        // its seed is the date, so that everyone plays the same game

    void (*begin)(Game *game);  // makes the world, and all that is in it
    void (*update)(Game *game); // before each tick
    bool (*is_over)(const Game *game);
} Mode;
