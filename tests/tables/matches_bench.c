// Plays seeded matches on the tables for two: how long they last, what starting is worth, and
// whether it pays to think of what a stroke leaves. Usage: matches_bench [MATCHES [TABLE...]]

#include "game/match.h"
#include "game/table_pilot.h"
#include "system/scenes.h"

#include <stdio.h>
#include <stdlib.h>

enum { USUAL_MATCHES = 30 };

// A draw is half a win.
typedef struct Tally {
    double strokes, scoring_strokes, wins;
} Tally;

// Adds a match to the tally, from the side of the player who has this style. The other is greedy.
static void play(Tally *tally, const Game *table, TableStyle style, int first, uint64_t seed) {
    Game game = {0};
    game_copy(&game, table);
    match_start(&game, first);
    while (!game_is_over(&game)) {
        const int goals = table_goals_left(&game);
        const Stroke stroke =
            table_pilot_stroke(&game, table_player(&game) ? TABLE_GREEDY : style, seed);
        if (!table_play(&game, stroke, NULL)) {
            abort();
        }
        tally->strokes++;
        tally->scoring_strokes += table_goals_left(&game) < goals;
    }
    tally->wins += match_leader(&game) == MATCH_DRAWN ? 0.5 : match_leader(&game) == 0;
    game_free(&game);
}

static void measure(const char *name, int matches) {
    carom_Scene scene;
    Game table;
    Error error;
    if (!scene_load_table(&scene, name, &error) || !table_start(&table, &scene, &error)) {
        fprintf(stderr, "%s\n", error.text);
        exit(EXIT_FAILURE);
    }
    Tally starter = {0};
    Tally careful = {0};
    for (int seed = 1; seed <= matches; seed++) {
        play(&starter, &table, TABLE_GREEDY, 0, (uint64_t)seed);
        play(&careful, &table, TABLE_CAREFUL, seed % 2, (uint64_t)seed);
    }
    printf("| %s | %.1f | %.1f | %.0f%% | %.0f%% |\n", scene.caption.title,
           starter.strokes / matches, starter.scoring_strokes / matches,
           100 * starter.wins / matches, 100 * careful.wins / matches);
    fflush(stdout);
    game_free(&table);
    carom_world_destroy(scene.world);
}

int main(int argc, char **argv) {
    const int matches = argc > 1 ? (int)strtol(argv[1], NULL, 10) : USUAL_MATCHES;
    puts("| Table | Strokes | That score | Starter wins | Careful beats greedy |");
    for (int i = 2; i < argc; i++) {
        measure(argv[i], matches);
    }
    for (size_t i = 0; argc <= 2 && scene_builtin_match(i).text[0]; i++) {
        measure(scene_builtin_match(i).text, matches);
    }
    return EXIT_SUCCESS;
}
