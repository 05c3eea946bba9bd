#include "fuzz/store_fuzz.h"
#include "game/game.h"
#include "profile/saved_runs.h"

// Whatever is read can be played, too.
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    SavedRuns runs[2] = {0};
    fuzz_store(saved_runs_store(NULL), (Text){(const char *)data, size}, &runs[0], &runs[1]);
    if (runs->count) {
        Game game;
        Error error = {0};
        game_start_from(&game, runs->all->setup);
        standing_restore(&runs->all->standing, &game);
        for (uint8_t choice = 0; choice < 3; choice++) {
            fuzz_insist(game_tick(&game, (GameInput){.choice = choice}, &error), "it plays",
                        &error);
        }
        game_free(&game);
    }
    return 0;
}
