// Grades a finished chain, to choose its word of praise and its sound.
#pragma once

#include "game/state/game_stats.h"

enum { PRAISE_GRADES = 4 };

// From 0, for none, to PRAISE_GRADES.
static inline int praise_grade(const Chain *chain) {
    return (chain->links >= 5) + (chain->links >= 9) + (chain->links >= 14) + (chain->links >= 22);
}

static inline const char *praise_word(int grade) {
    static const char *const words[PRAISE_GRADES + 1] = {"", "Fine", "Superb", "Masterly",
                                                         "Legendary"};
    return words[grade];
}
