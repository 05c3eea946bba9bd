// How hard each built-in table is, from a larger sample than the tests can afford.

#include "judge.h"

#include "game/state/physics.h"
#include "system/scenes.h"

#include <assert.h>

enum { TRIES = 2000 };

#define WIDEST_MARGIN 5.0

static void measure(const char *name) {
    carom_Scene scene;
    Game game;
    Game last = {0};
    Strokes solution = {0};
    Error error;
    physics_insist(scene_load_builtin(&scene, name, &error) && table_start(&game, &scene, &error) &&
                       strokes_parse(text_of(scene.caption.solution), &solution, &error),
                   &error);
    assert(solution.count > 0);
    judge_play(&last, &game, solution.items, solution.count - 1);
    printf("%-14s %3d %7.2f %7.2f%%\n", name, table_state(&game)->par,
           judge_margin(&last, solution.items[solution.count - 1], WIDEST_MARGIN),
           100 * judge_luck(&game, TRIES, 2));
    game_free(&last);
    game_free(&game);
    carom_world_destroy(scene.world);
}

int main(void) {
    printf("Margin: the degrees either way that the solution's last stroke forgives, up to %g.\n"
           "Luck: how often par random strokes clear the table, in %d tries.\n\n",
           WIDEST_MARGIN, TRIES);
    printf("%-14s %3s %7s %8s\n", "table", "par", "margin", "luck");
    for (size_t i = 0; scene_builtin_table(i).text[0]; i++) {
        measure(scene_builtin_table(i).text);
    }
    return EXIT_SUCCESS;
}
