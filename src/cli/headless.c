// carom play --headless: a game without a window.

#include "cli/commands.h"
#include "cli/progress.h"
#include "game/autopilot.h"

#include <inttypes.h>
#include <stdlib.h>

int command_headless(const Options *options, Error *error) {
    Game game;
    game_start(&game, options->seed == OPTION_ABSENT ? 1 : (uint64_t)options->seed);
    const carom_Options physics = options_physics(options);
    Progress progress = progress_start();
    bool running = carom_world_set_options(game.world, &physics, error);
    while (running && !game_is_over(&game) && (double)game.ticks < options->ticks) {
        const GameInput input =
            options->autopilot ? autopilot_input(&game, STYLE_CAROM) : (GameInput){0};
        running = game_tick(&game, input, error);
        progress_update(&progress, (double)game.ticks, options->ticks);
    }
    progress_finish(&progress);
    if (running) {
        printf("{\"ticks\": %" PRIu64 ", \"score\": %" PRId64
               ", \"wave\": %d, \"lives\": %d, \"hash\": \"%016" PRIx64 "\"}\n",
               game.ticks, game.score, game.wave.number, game.lives, game_hash(&game));
    }
    game_free(&game);
    return running ? EXIT_SUCCESS : EXIT_FAILURE;
}
