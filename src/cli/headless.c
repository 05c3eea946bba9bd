// carom play --headless: a game without a window.

#include "cli/commands.h"
#include "cli/progress.h"
#include "dust/dust.h"
#include "game/autopilot.h"

#include <inttypes.h>
#include <stdlib.h>

int command_headless(const Options *options, Error *error) {
    Game game;
    game_start_from(&game, options_game(options));
    Dust dust = {.most = options->dust == OPTION_ABSENT ? DUST_USUAL : (size_t)options->dust};
    Progress progress = progress_start();
    bool running = options_apply(options, game.world, error);
    size_t most_bodies = carom_body_count(game.world);
    while (running && !game_is_over(&game) && (double)game.ticks < options->ticks) {
        const GameInput input =
            options->autopilot ? autopilot_input(&game, STYLE_CAROM) : (GameInput){.choice = 1};
        running = dust_tick_with_game(&dust, &game, input, error);
        const size_t bodies = carom_body_count(game.world) + dust.grains;
        most_bodies = bodies > most_bodies ? bodies : most_bodies;
        progress_update(&progress, (double)game.ticks, options->ticks);
    }
    progress_finish(&progress);
    if (running) {
        printf("{\"ticks\": %" PRIu64 ", \"score\": %" PRId64
               ", \"wave\": %d, \"lives\": %d, \"hash\": \"%016" PRIx64
               "\", \"most_bodies\": %zu, \"won\": %s, \"scores\": [",
               game.ticks, game.score, game.sector.number, game.lives, game_hash(&game),
               most_bodies, game_beat_boss(&game) ? "true" : "false");
        SHIPS_EACH (const Ship, ship, &game) {
            printf("%s%" PRId64, ship->player ? ", " : "", ship->score);
        }
        puts("]}");
    }
    dust_clear(&dust);
    game_free(&game);
    return running ? EXIT_SUCCESS : EXIT_FAILURE;
}
