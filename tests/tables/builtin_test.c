// What is promised of every built-in table.

#include "setup.h"

#include "game/modes/table/table_dead_end.h"
#include "system/asset.h"
#include "system/scenes.h"

enum { EASY_TABLES = 4, LUCK_TRIES = 100, LONGEST_HINT = 90, LONG_SOLUTION = 3 };

typedef struct Builtin {
    size_t index;
    Phrase name;
    carom_Scene scene;
    Game start;
    Strokes solution;
} Builtin;

static void for_each_table(void (*check)(const Builtin *table)) {
    size_t i = 0;
    for (; scene_builtin_table(i).text[0]; i++) {
        Builtin table = {.index = i, .name = scene_builtin_table(i)};
        Error error;
        if (!scene_load_builtin(&table.scene, table.name.text, &error) ||
            !table_start(&table.start, &table.scene, &error) ||
            !strokes_parse(text_of(table.scene.caption.solution), &table.solution, &error)) {
            fail_msg("%s: %s", table.name.text, error.text);
        }
        check(&table);
        game_free(&table.start);
        carom_world_destroy(table.scene.world);
    }
    assert_at_least((double)i, 24);
}

#define require(table, condition)                                                                  \
    if (!(condition)) {                                                                            \
        fail_msg("%s: expected %s", (table)->name.text, #condition);                               \
    }

static uint64_t solved_hash(const Builtin *table, const Game *start) {
    Game game = {0};
    require(table, judge_play(&game, start, table->solution.items, table->solution.count));
    const uint64_t hash = table_hash(&game);
    game_free(&game);
    return hash;
}

static void check_caption(const Builtin *table) {
    const carom_Caption *caption = &table->scene.caption;
    require(table, caption->title[0] && !strpbrk(caption->title, "\"\\")); // as JSON needs
    require(table, caption->text[0] && strlen(caption->text) <= LONGEST_HINT);
    require(table, table_is_meant(table->scene.world) && !table->scene.warning[0]);
    require(table, !asset_find(text_format("scenes/%s.scene", table->name.text).text));
}

static void check_solution(const Builtin *table) {
    const Strokes *solution = &table->solution;
    require(table, solution->count && (int)solution->count <= table->scene.caption.par);
    ARRAY_EACH (const Stroke, stroke, solution) { // on steps that keys reach
        require(table, remainder(stroke->angle, 0.5) == 0);
        require(table, fabs(remainder(stroke->power, 0.05)) < 1e-9);
    }
    Game last = {0};
    judge_play(&last, &table->start, solution->items, solution->count - 1);
    require(table, judge_margin(&last, solution->items[solution->count - 1], JUDGE_FAIR_MARGIN) >=
                       JUDGE_FAIR_MARGIN);
    game_free(&last);
}

static void check_every_stroke(const Builtin *table) {
    static const Stroke errors[] = {{JUDGE_FAIR_MARGIN, 0},
                                    {-JUDGE_FAIR_MARGIN, 0},
                                    {0, JUDGE_FAIR_POWER},
                                    {0, -JUDGE_FAIR_POWER}};
    for (size_t i = 0; table->solution.count >= LONG_SOLUTION && i < table->solution.count; i++) {
        for (size_t j = 0; j < COUNT_OF(errors); j++) {
            if (!judge_forgives(&table->start, &table->solution, i, errors[j])) {
                fail_msg("%s: stroke %zu does not forgive %g degrees and %g of power",
                         table->name.text, i + 1, errors[j].angle, errors[j].power);
            }
        }
    }
}

static void check_never_lost(const Builtin *table) {
    Game game = {0};
    for (size_t i = 0; i <= table->solution.count; i++) {
        judge_play(&game, &table->start, table->solution.items, i);
        require(table, !table_dead_end(&game, NULL).piece);
    }
    game_free(&game);
}

static void check_broad_phases(const Builtin *table) {
    const uint64_t hash = solved_hash(table, &table->start);
    for (size_t i = 1; carom_broad_method(i); i++) {
        Game game;
        assert_true(table_start(&game, &table->scene, NULL));
        assert_true(carom_world_set_options(
            game.world, &(carom_Options){.broad = carom_broad_method(i)}, NULL));
        ARRAY_EACH (const Stroke, stroke, &table->solution) {
            play(&game, stroke->angle, stroke->power);
        }
        require(table, table_hash(&game) == hash);
        game_free(&game);
    }
}

// As a window runs it: frames end in the middle of ticks.
static void tick_in_parts(Game *game, GameInput input) {
    assert_true(game_begin_tick(game, input, NULL));
    for (int part = 1; part <= 3; part++) {
        assert_true(game_run_tick(game, (carom_Until){.time = 0.37 * part * GAME_TICK}, NULL));
    }
}

static void check_thinking(const Builtin *table) {
    Game game = {0};
    game_copy(&game, &table->start);
    ARRAY_EACH (const Stroke, stroke, &table->solution) {
        for (int tick = 0; tick < 77; tick++) {
            tick_in_parts(&game, (GameInput){0});
        }
        tick_in_parts(&game, (GameInput){.strikes = true, .stroke = *stroke});
        while (!table_is_at_rest(&game)) {
            tick_in_parts(&game, (GameInput){0});
        }
    }
    require(table, table_hash(&game) == solved_hash(table, &table->start));
    game_free(&game);
}

static void check_dump(const Builtin *table) {
    char *text = NULL;
    size_t length = 0;
    FILE *stream = must(open_memstream(&text, &length));
    assert_true(carom_scene_write(&table->scene, stream, NULL));
    fclose(stream);
    assert_contains(text, "version=2");
    assert_contains(text, table->scene.caption.solution);
    Game again = open_table(text);
    require(table, table_state(&again)->par == table->scene.caption.par);
    require(table, solved_hash(table, &again) == solved_hash(table, &table->start));
    game_free(&again);
    free(text);
}

static void check_luck(const Builtin *table) {
    require(table, table->index < EASY_TABLES || judge_luck(&table->start, LUCK_TRIES, 1) < 0.1);
}

TEST(each_has_a_title_and_a_hint) {
    for_each_table(check_caption);
}

TEST(each_solution_makes_par_and_forgives_half_a_degree) {
    for_each_table(check_solution);
}

TEST(every_stroke_of_a_long_solution_forgives_an_error) {
    for_each_table(check_every_stroke);
}

TEST(no_position_of_a_solution_is_called_lost) {
    for_each_table(check_never_lost);
}

TEST(each_ends_the_same_under_every_broad_phase) {
    for_each_table(check_broad_phases);
}

TEST(neither_thinking_nor_frames_change_the_end) {
    for_each_table(check_thinking);
}

TEST(a_dump_plays_the_same) {
    for_each_table(check_dump);
}

TEST(luck_seldom_clears_one) {
    for_each_table(check_luck);
}

RUN_TESTS(CASE(each_has_a_title_and_a_hint),
          CASE(each_solution_makes_par_and_forgives_half_a_degree),
          CASE(every_stroke_of_a_long_solution_forgives_an_error),
          CASE(no_position_of_a_solution_is_called_lost),
          CASE(each_ends_the_same_under_every_broad_phase),
          CASE(neither_thinking_nor_frames_change_the_end), CASE(a_dump_plays_the_same),
          CASE(luck_seldom_clears_one))
