#include "game/state/difficulty.h"

const DifficultyRules difficulties[DIFFICULTIES] = {
    [DIFFICULTY_EASY] = {"easy", "Easy", "Slower rocks, and ships to spare.", 5, 0.9, 0.12},
    [DIFFICULTY_NORMAL] = {"normal", "Normal", "Aim your caroms, or you will not last.", 3, 1, 0.16},
    [DIFFICULTY_HARD] = {"hard", "Hard", "Fast rocks from the start.", 3, 1.3, 0.2},
};
