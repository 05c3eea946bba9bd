// All that differs between the difficulties.
#pragma once

#include "game/state/setup.h"

typedef struct DifficultyRules {
    const char *title;   // for the screen
    const char *summary; // one short sentence
    int ships;           // at the start
    int notches;         // blows that a full shield can pay for
    double pace;         // of the first sector; see game_pace
    double pace_step;    // what each sector adds
} DifficultyRules;

extern const DifficultyRules difficulties[DIFFICULTIES];
