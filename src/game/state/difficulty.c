#include "game/state/difficulty.h"

const DifficultyRules difficulties[DIFFICULTIES] = {
    [DIFFICULTY_EASY] = {"easy", "Easy", "Slower rocks, and ships to spare.", .ships = 4,
                         .notches = 6, .recharge = 0.02, .pace = 0.9, .pace_step = 0.12},
    [DIFFICULTY_NORMAL] = {"normal", "Normal", "Aim your caroms, or you will not last.", .ships = 3,
                           .notches = 4, .recharge = 0.01, .pace = 1, .pace_step = 0.16},
    [DIFFICULTY_HARD] = {"hard", "Hard", "Fast rocks, and only caroms refill the shield.",
                         .ships = 3, .notches = 3, .recharge = 0, .pace = 1.3, .pace_step = 0.16},
};
