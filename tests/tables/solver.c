// For people who make tables: `solver TABLE` looks for a fair solution within par.
//
// It is a beam search. From each of the best few positions it tries every whole degree at several
// powers, and keeps those that leave the least to do. So it can miss a solution that needs a quiet
// stroke first.

#include "judge.h"

#include "system/scenes.h"

enum { BEAM = 6, LUCK_TRIES = 1000 };

#define WIDEST_MARGIN 3.0

typedef struct Line {
    Strokes strokes;
    int goals_left;
    double margin; // of its last stroke, if that clears the table
} Line;

typedef ARRAY(Line) Lines;

static int by_promise(const void *first, const void *second) {
    const Line *a = first;
    const Line *b = second;
    return a->goals_left != b->goals_left ? ORDER_OF(a->goals_left, b->goals_left)
                                          : ORDER_OF(b->margin, a->margin);
}

// Adds every way to follow the line with one more stroke.
static void extend(const Game *start, const Line *line, Lines *longer) {
    static const double powers[] = {0.3, 0.5, 0.75, 1};
    Game before = {0};
    Game after = {0};
    judge_play(&before, start, line->strokes.items, line->strokes.count);
    for (size_t i = 0; i < COUNT_OF(powers); i++) {
        for (int angle = 0; angle < 360; angle++) {
            const Stroke stroke = {angle, powers[i]};
            const bool cleared = judge_play(&after, &before, &stroke, 1);
            Line next = {line->strokes, table_goals_left(&after),
                         cleared ? judge_margin(&before, stroke, WIDEST_MARGIN) : 0};
            next.strokes.items[next.strokes.count++] = stroke;
            array_push(longer, next);
        }
    }
    game_free(&before);
    game_free(&after);
}

static Line solve(const Game *start) {
    Lines lines = {0};
    array_push(&lines, (Line){.goals_left = table_goals_left(start)});
    for (int depth = 0; depth < table_state(start)->par && lines.items[0].goals_left; depth++) {
        Lines longer = {0};
        array_reserve(&longer, BEAM);
        for (size_t i = 0; i < lines.count && i < BEAM; i++) {
            extend(start, &lines.items[i], &longer);
        }
        qsort(longer.items, longer.count, sizeof(Line), by_promise);
        array_free(&lines);
        lines = longer;
    }
    const Line best = lines.items[0];
    array_free(&lines);
    return best;
}

static bool report(const Game *start) {
    const Line best = solve(start);
    if (best.goals_left) {
        printf("No solution found within par %d. %s leaves %d.\n", table_state(start)->par,
               strokes_format(&best.strokes).text, best.goals_left);
    } else {
        printf("solution=%s\nIts last stroke forgives %g degrees either way.\n",
               strokes_format(&best.strokes).text, best.margin);
    }
    printf("Random strokes make par %.1f%% of the time.\n", 100 * judge_luck(start, LUCK_TRIES, 1));
    return !best.goals_left;
}

int main(int argc, char **argv) {
    carom_Scene scene = {0};
    Game game = {0};
    Error error = {.text = "usage: solver TABLE"};
    int status = 2;
    if (argc == 2 && scene_load_table(&scene, argv[1], &error) &&
        table_start(&game, &scene, &error)) {
        status = report(&game) ? EXIT_SUCCESS : EXIT_FAILURE;
    } else {
        fprintf(stderr, "%s\n", error.text);
    }
    game_free(&game);
    carom_world_destroy(scene.world);
    return status;
}
