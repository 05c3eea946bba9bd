// What a game is started with. The same setup and inputs always give the same game.
#pragma once

#include "game/state/mode.h"

typedef enum Difficulty {
    DIFFICULTY_EASY,
    DIFFICULTY_NORMAL,
    DIFFICULTY_HARD,
    DIFFICULTIES
} Difficulty;

// For the command line, links and files, and then NULL.
extern const char *const difficulty_names[];

enum { MOST_PLAYERS = 2 };

typedef struct GameSetup {
    const Mode *mode;
    uint64_t seed;
    // These two are for a run. It is dealt an upgrade for each sector that it skips.
    Difficulty difficulty;
    int first_sector; // from 1
    bool daily;       // its seed stands for a date, on which everyone plays this same game
    int players;      // from 1 to MOST_PLAYERS
} GameSetup;

// For one player, on normal, from the first sector.
static inline GameSetup game_setup(const Mode *mode, uint64_t seed) {
    return (GameSetup){mode, seed, DIFFICULTY_NORMAL, 1, mode->daily, 1};
}
