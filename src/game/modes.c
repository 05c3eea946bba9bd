#include "game/modes.h"

#include "game/wave.h"

static void begin_run(Game *game) {
    wave_begin(game, 1);
}

static bool is_out_of_ships(const Game *game) {
    return game->lives == 0;
}

static bool is_out_of_time(const Game *game) {
    return is_out_of_ships(game) || game->ticks >= SECONDS(180);
}

const Mode run_mode = {.name = "run",
                       .title = "Run",
                       .begin = begin_run,
                       .update = wave_update,
                       .is_over = is_out_of_ships};

const Mode storm_mode = {.name = "storm",
                         .title = "Storm",
                         .daily = true,
                         .begin = begin_run,
                         .update = wave_update,
                         .is_over = is_out_of_time};

const Mode *const modes[MODES] = {&run_mode, &storm_mode};
