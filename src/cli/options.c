#include "cli/options.h"

#include "game/modes/modes.h"

GameSetup options_game(const Options *options) {
    GameSetup setup = game_setup(modes[options->mode],
                                 options->seed == OPTION_ABSENT ? 1 : (uint64_t)options->seed);
    setup.daily |= options->daily;
    setup.difficulty = options->difficulty < 0 ? setup.difficulty : (Difficulty)options->difficulty;
    setup.first_sector = options->sector > 0 ? (int)options->sector : setup.first_sector;
    setup.players = options->players > 0 ? (int)options->players : setup.players;
    return setup;
}

bool options_apply(const Options *options, carom_World *world, Error *error) {
    const carom_Options physics = view_options_physics(&options->view);
    const carom_Threads threads = {.count = (int)options->threads};
    return carom_world_set_options(world, &physics, error) &&
           carom_world_set_threads(world, &threads, error);
}
