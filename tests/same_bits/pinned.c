// Hashes that every compiler and processor must reach. This needs neither SDL nor cmocka, so that
// build.sh can build it for another machine.
//
// A change to the physics or the rules that is meant to alter results alters these too.

#include "pinned.h"

#include "game/autopilot.h"
#include "game/tables.h"
#include "system/asset.h"

#include <inttypes.h>

// Under every broad phase, which covers each one's vector code as well.
static uint64_t run_scene(const char *text, const carom_BroadMethod *broad) {
    carom_Scene scene = {0};
    if (!carom_scene_parse(&scene, "pinned", text, strlen(text), NULL)) {
        return 0;
    }
    bool running = carom_world_set_options(scene.world, &(carom_Options){.broad = broad}, NULL);
    for (int tick = 0; tick < PINNED_TICKS && running; tick++) {
        running = carom_step(scene.world, 1.0 / 60, NULL);
    }
    const uint64_t hash = carom_world_hash(scene.world);
    carom_world_destroy(scene.world);
    return hash;
}

static uint64_t run_game(int players) {
    Game game;
    GameSetup setup = game_setup(&run_mode, 1);
    setup.players = players;
    game_start_from(&game, setup);
    while (game.ticks < (uint64_t)120 * GAME_HZ &&
           game_tick(&game, autopilot_input(&game, STYLE_CAROM), NULL)) {
    }
    const uint64_t hash = game_hash(&game);
    game_free(&game);
    return hash;
}

static uint64_t solve_table(const Asset *asset) {
    carom_Scene scene = {0};
    Game game = {0};
    Strokes solution = {0};
    bool running = carom_scene_parse(&scene, asset->name, asset->contents.start,
                                     asset->contents.length, NULL) &&
                   table_start(&game, &scene, NULL) &&
                   strokes_parse(text_of(scene.caption.solution), &solution, NULL);
    for (size_t i = 0; i < solution.count && running; i++) {
        running = table_play(&game, solution.items[i], NULL);
    }
    const uint64_t hash = running ? table_hash(&game) : 0;
    game_free(&game);
    carom_world_destroy(scene.world);
    return hash;
}

// A sum, so that their order does not matter. Links hold strokes, so only a new table may change
// it.
static uint64_t solve_tables(void) {
    uint64_t sum = 0;
    for (const Asset *asset = asset_table; asset->name; asset++) {
        sum += text_starts_with(text_of(asset->name), "tables/") ? solve_table(asset) : 0;
    }
    return sum;
}

static int differs(const char *name, uint64_t hash, uint64_t pinned) {
    if (hash != pinned) {
        printf("%s: 0x%016" PRIx64 ", but 0x%016" PRIx64 " is pinned\n", name, hash, pinned);
    }
    return hash != pinned;
}

int main(void) {
    int faults = differs("game", run_game(1), 0x25ceaca62b5e1c4d);
    faults += differs("game for two", run_game(2), 0x71d812aa1e6cd285);
    faults += differs("tables", solve_tables(), 0xa8e4c6ccf0f60518);
    for (size_t i = 0; carom_broad_method(i); i++) {
        for (size_t j = 0; j < COUNT_OF(pinned_scenes); j++) {
            const struct PinnedScene *scene = &pinned_scenes[j];
            faults +=
                differs(scene->name, run_scene(scene->text, carom_broad_method(i)), scene->hash);
        }
    }
    return faults ? EXIT_FAILURE : EXIT_SUCCESS;
}
