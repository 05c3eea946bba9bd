#include "game/state/difficulty.h"

const DifficultyRules difficulties[DIFFICULTIES] = {
    [DIFFICULTY_EASY] = {"Easy", "Slower rocks, a deep shield, and ships to spare.", .ships = 5,
                         .notches = 5, .pace = 0.85, .pace_step = 0.11},
    [DIFFICULTY_NORMAL] = {"Normal", "Aim your caroms, or you will not last.", .ships = 3,
                           .notches = 4, .pace = 1.1, .pace_step = 0.24},
    [DIFFICULTY_HARD] = {"Hard", "Fast rocks, a thin shield, and two ships.", .ships = 2,
                         .notches = 3, .pace = 1.25, .pace_step = 0.26},
};
