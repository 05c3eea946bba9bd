// A game in progress.
#pragma once

#include "app/play/ending.h"
#include "app/play/finale.h"
#include "app/play/game_over.h"
#include "app/play/replay.h"

typedef struct Play {
    Workspace workspace;
    uint64_t replayed_tick; // of the last death that has had its replay
    Finale finale;
    // Lent to their screens.
    DeathReplay replay;
    GameOver game_over;
    Ending ending;
} Play;

extern const Screen play_screen, end_run_screen;
