// A game in progress.
#pragma once

#include "app/play/autosave.h"
#include "app/play/ending.h"
#include "app/play/finale.h"
#include "app/play/game_over.h"
#include "app/play/joining.h"
#include "app/play/replay.h"

typedef struct Play {
    Workspace workspace;
    uint64_t replayed_tick; // of the last death that has had its replay
    Finale finale;
    Autosave autosave;
    bool left_for_later; // as the user chose when asked
    Joining joining;
    // Lent to their screens.
    DeathReplay replay;
    GameOver game_over;
    Ending ending;
} Play;

// The parts of its screen, for another whose state begins with a Play. Between the last two, that
// draws a bar of its own.
void play_start(Play *play, App *app, GameSetup setup);
void play_close(Layer *layer, App *app);
void play_update(Layer *layer, App *app, double seconds);
void play_back(Layer *layer, App *app);
bool play_keys(Call call, const Input *input);
void play_add_arena(Play *play, App *app, bool (*keys)(Call call, const Input *input));
void play_draw_arena(Layer *layer, App *app);

extern const Screen play_screen, end_run_screen;
