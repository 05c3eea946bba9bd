#include "game/modes.h"

#include "game/run/wave.h"

static void begin_run(Game *game) {
    wave_begin(game, 1);
}

static bool is_out_of_ships(const Game *game) {
    return game->lives == 0;
}

const Mode run_mode = {.name = "run",
                       .title = "Run",
                       .begin = begin_run,
                       .update = wave_update,
                       .is_over = is_out_of_ships};

const Mode *const modes[MODES] = {&run_mode, &storm_mode};
