// From a scene to a table: roles, their defaults, and what is refused. Also strokes as text.

#include "setup.h"

#include "system/scenes.h"

#define POCKET "circle x=900 y=100 r=30 mass=fixed response=sensor\n"
#define PLAIN                                                                                      \
    ARENA "box x=500 y=100 w=30 h=30 spin=90\n"                                                    \
          "circle x=300 y=300 r=20\n"                                                              \
          "circle x=100 y=300 r=20 vx=50\n"                                                        \
          "box x=500 y=500 w=300 h=20 mass=fixed\n"

TEST(in_a_plain_scene_the_fastest_circle_is_the_cue_ball_and_the_rest_are_targets) {
    Game game = open_table(PLAIN);
    assert_near(place_of(&game, table_state(&game)->cue).x, 100, 0);
    assert_int_equal(count_of(&game, KIND_ROCK), 2);
    assert_int_equal(table_state(&game)->par, 2);
    assert_near(carom_world_energy(game.world), 0, 0);
    game_free(&game);
}

TEST(with_a_pocket_they_are_balls_and_with_a_stated_goal_they_are_steel) {
    Game game = open_table(PLAIN POCKET);
    assert_int_equal(count_of(&game, KIND_BALL), 2);
    game_free(&game);
    game = open_table(PLAIN POCKET FAR_TARGET);
    assert_int_equal(count_of(&game, KIND_STEEL), 2);
    assert_int_equal(table_goals_left(&game), 1);
    game_free(&game);
}

TEST(a_refusal_names_its_cause) {
    static const char *const cases[][2] = {
        {ARENA FAR_TARGET, "no cue ball"},
        {ARENA CUE, "nothing to clear"},
        {ARENA CUE CUE FAR_TARGET, "2 cue balls"},
        {ARENA CUE "circle x=300 y=300 r=20 role=ball\n", "no pocket"},
        {ARENA CUE "circle x=110 y=300 r=20 role=target\n", "on the target at (110, 300)"},
        {ARENA "swarm count=501 r=2\n", "501 bodies; expected at most 500"},
        {ARENA "circle x=9 y=9 r=2 role=king\n", "test:2: role"},
        {ARENA "box x=9 y=9 w=2 h=2 role=cue\n", "test:2: the cue ball is not round"},
        {ARENA "box x=9 y=9 w=2 h=2 mass=fixed role=bar\n", "test:2: a fixed body"},
        {ARENA "circle x=9 y=9 r=2 response=sensor role=ball\n", "test:2: a sensor is a pocket"},
        {ARENA "caption par=0\n", "test:2: par"},
        {ARENA "caption solution=10:1,20:2\n", "test:2: solution: stroke 2: power"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Game game = {0};
        Error error;
        assert_false(try_table(&game, cases[i][0], &error));
        assert_contains(error.text, cases[i][1]);
        assert_null(game.world);
    }
}

TEST(the_sample_still_plays) {
    carom_Scene scene;
    Game game;
    Strokes solution;
    assert_true(scene_load_table(&scene, "tests/samples/v2-table.scene", NULL));
    assert_true(table_start(&game, &scene, NULL));
    assert_true(strokes_parse(text_of(scene.caption.solution), &solution, NULL));
    for (Kind kind = KIND_CUE; kind <= KIND_BAR; kind++) {
        assert_int_equal(count_of(&game, kind), 1);
    }
    ARRAY_EACH (const Stroke, stroke, &solution) {
        play(&game, stroke->angle, stroke->power);
    }
    assert_true(table_is_cleared(&game));
    assert_int_equal(table_state(&game)->par, 2);
    game_free(&game);
    carom_world_destroy(scene.world);
}

TEST(strokes_read_back_as_written) {
    Strokes strokes;
    assert_true(strokes_parse(text_of("30:.8, -12.5 : 1,0.30000000000000004:0"), &strokes, NULL));
    assert_string_equal(strokes_format(&strokes).text, "30:0.8,-12.5:1,0.30000000000000004:0");
    strokes =
        (Strokes){{stroke_round((Stroke){-0.04, 7}), stroke_round((Stroke){-90.26, 0.333})}, 2};
    assert_string_equal(strokes_format(&strokes).text, "0:1,269.7:0.33");
}

TEST(bad_strokes_are_refused) {
    static const char *const cases[][2] = {{"30", "stroke 1: '30' is not a stroke"},
                                           {"1:1,,2:1", "stroke 2: '' is not"},
                                           {"30:0,8", "stroke 2: '8' is not"},
                                           {"nan:1", "stroke 1: angle"},
                                           {"1:-0.1", "stroke 1: power"},
                                           {"1:1:1", "stroke 1: power"}};
    Strokes strokes;
    Error error;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_false(strokes_parse(text_of(cases[i][0]), &strokes, &error));
        assert_contains(error.text, cases[i][1]);
    }
    const StrokesText most = strokes_format(&(Strokes){.count = MOST_STROKES});
    assert_true(strokes_parse(text_of(most.text), &strokes, NULL));
    StrokesText more = most;
    memcpy(more.text + strlen(more.text), ",0:0", sizeof ",0:0");
    assert_false(strokes_parse(text_of(more.text), &strokes, &error));
    assert_contains(error.text, "at most 99");
}

RUN_TESTS(CASE(in_a_plain_scene_the_fastest_circle_is_the_cue_ball_and_the_rest_are_targets),
          CASE(with_a_pocket_they_are_balls_and_with_a_stated_goal_they_are_steel),
          CASE(a_refusal_names_its_cause), CASE(the_sample_still_plays),
          CASE(strokes_read_back_as_written), CASE(bad_strokes_are_refused))
