// carom play --headless: a game without a window.

#include "cli/commands.h"
#include "cli/progress.h"
#include "game/autopilot.h"

#include <inttypes.h>
#include <stdlib.h>

int command_headless(const Options *options, Error *error) {
    Game game;
    game_start(&game, modes[options->mode],
               options->seed == OPTION_ABSENT ? 1 : (uint64_t)options->seed);
    Progress progress = progress_start();
    bool running = options_apply(options, game.world, error);
    size_t most_bodies = carom_body_count(game.world);
    while (running && !game_is_over(&game) && (double)game.ticks < options->ticks) {
        const GameInput input =
            options->autopilot ? autopilot_input(&game, STYLE_CAROM) : (GameInput){.choice = 1};
        running = game_tick(&game, input, error);
        const size_t bodies = carom_body_count(game.world);
        most_bodies = bodies > most_bodies ? bodies : most_bodies;
        progress_update(&progress, (double)game.ticks, options->ticks);
    }
    progress_finish(&progress);
    if (running) {
        printf("{\"ticks\": %" PRIu64 ", \"score\": %" PRId64
               ", \"wave\": %d, \"lives\": %d, \"hash\": \"%016" PRIx64
               "\", \"most_bodies\": %zu}\n",
               game.ticks, game.score, game.wave.number, game.lives, game_hash(&game), most_bodies);
    }
    game_free(&game);
    return running ? EXIT_SUCCESS : EXIT_FAILURE;
}
