// carom table --list and --headless: tables without a window.

#include "cli/commands.h"
#include "game/match.h"
#include "game/table_pilot.h"
#include "system/scenes.h"

#include <inttypes.h>

// The built-in tables' names and titles need no escapes in JSON, and a test says so.
int command_table_list(const Options *options, Error *error) {
    Phrase (*const name_at)(size_t) =
        options->players > 1 ? scene_builtin_match : scene_builtin_table;
    for (size_t i = 0; name_at(i).text[0]; i++) {
        carom_Scene scene;
        if (!scene_load_builtin(&scene, name_at(i).text, error)) {
            return EXIT_FAILURE;
        }
        printf("%s  {\"name\": \"%s\", \"title\": \"%s\", \"par\": %d, \"solution\": \"%s\"}",
               i ? ",\n" : "[\n", name_at(i).text, scene.caption.title, scene.caption.par,
               scene.caption.solution);
        carom_world_destroy(scene.world);
    }
    puts("\n]");
    return EXIT_SUCCESS;
}

static bool start(Game *game, const char *source, Error *error) {
    carom_Scene scene;
    if (!scene_load_table(&scene, source, error)) {
        return false;
    }
    const bool started = table_start(game, &scene, error);
    if (!started) {
        error_prefix(error, "%s: ", source);
    }
    carom_world_destroy(scene.world);
    return started;
}

static void print_result(const Game *game) {
    const TableState *table = table_state(game);
    const bool cleared = table_is_cleared(game);
    printf("{\"cleared\": %s, \"strokes\": %d, \"par\": %d, \"score\": %" PRId64
           ", \"hash\": \"%016" PRIx64 "\", \"stars\": %d, \"left\": %d, \"scores\": [",
           cleared ? "true" : "false", table->strokes, table->par, game->score, table_hash(game),
           cleared && !table_is_match(game) ? table_stars(table->strokes, table->par) : 0,
           table_goals_left(game));
    SHIPS_EACH (const Ship, ship, game) {
        printf("%s%" PRId64, ship->player ? ", " : "", ship->score);
    }
    puts("]}");
}

int command_table_headless(const Options *options, Error *error) {
    Game game;
    Strokes strokes;
    if (!strokes_parse(text_of(options->strokes ? options->strokes : ""), &strokes, error) ||
        !start(&game, options->scene, error)) {
        return EXIT_BAD_INPUT;
    }
    if (options->players > 1) {
        match_start(&game, 0);
    }
    bool running = options_apply(options, game.world, error);
    for (size_t i = 0; i < strokes.count && running; i++) {
        running = table_play(&game, strokes.items[i], error);
    }
    while (running && options->autopilot && !game_is_over(&game)) {
        running =
            table_play(&game, table_pilot_stroke(&game, TABLE_CAREFUL, TABLE_PILOT_SEED), error);
    }
    if (running) {
        print_result(&game);
    }
    game_free(&game);
    return running ? EXIT_SUCCESS : EXIT_FAILURE;
}
