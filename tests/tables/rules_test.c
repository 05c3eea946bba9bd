#include "setup.h"

#define POCKET "circle x=700 y=300 r=30 mass=fixed response=sensor\n"

TEST(a_full_stroke_rolls_2500_px_in_four_seconds) {
    Game game = open_table("arena w=5000 h=600\n" CUE FAR_TARGET);
    assert_near(play(&game, 0, 1), 4, 0.05);
    assert_near(place_of(&game, table_state(&game)->cue).x, 100 + 2480, 20);
    assert_near(carom_world_energy(game.world), 0, 0);
    game_free(&game);
}

TEST(a_stroke_with_no_power_counts_and_one_while_rolling_does_not) {
    Game game = open_table(ARENA CUE FAR_TARGET);
    play(&game, 0, 0);
    assert_int_equal(table_state(&game)->strokes, 1);
    for (int tick = 0; tick < 10; tick++) {
        assert_true(game_tick(&game, (GameInput){.strikes = true, .stroke = {0, 1}}, NULL));
    }
    assert_int_equal(table_state(&game)->strokes, 2);
    game_free(&game);
}

TEST(targets_do_not_turn_the_ball_and_each_is_worth_more) {
    Game game = open_table(ARENA "caption par=2\n" CUE "circle x=200 y=330 r=15 role=target\n"
                                 "box x=300 y=280 w=30 h=30 angle=20 role=target\n"
                                 "circle x=400 y=300 r=15 mass=fixed role=target\n");
    play(&game, 0, 0.4);
    assert_near(place_of(&game, table_state(&game)->cue).y, 300, 0);
    assert_true(game_is_over(&game));
    assert_int_equal(game.score, 100 + 200 + 300 + 2 * 1000);
    play(&game, 0, 1);
    assert_int_equal(table_state(&game)->strokes, 1);
    game_free(&game);
}

TEST(a_chain_ends_with_its_stroke) {
    Game game = open_table(ARENA "caption par=1\n" CUE "circle x=200 y=300 r=15 role=target\n"
                                 "circle x=600 y=300 r=15 role=target\n");
    play(&game, 0, 0.2);
    assert_int_equal(table_goals_left(&game), 1);
    play(&game, 0, 0.4);
    assert_int_equal(game.score, 100 + 100);
    game_free(&game);
}

TEST(a_pocketed_cue_ball_costs_points_and_comes_back) {
    Game game = open_table(ARENA CUE POCKET FAR_TARGET "circle x=200 y=300 r=9 role=target\n"
                                                       "circle x=300 y=300 r=9 role=target\n"
                                                       "circle x=400 y=300 r=9 role=target\n");
    play(&game, 0, 1);
    assert_int_equal(game.score, 600 - 500);
    play(&game, 0, 1);
    assert_int_equal(game.score, 0);
    assert_near(vec2_distance(place_of(&game, table_state(&game)->cue), (Vec2){100, 300}), 0, 0);
    game_free(&game);
}

TEST(it_comes_back_beside_a_ball_that_has_taken_its_spot) {
    Game game = open_table(ARENA CUE "circle x=500 y=100 r=20 role=steel\n" POCKET FAR_TARGET);
    assert_true(game_tick(&game, (GameInput){.strikes = true, .stroke = {0, 1}}, NULL));
    carom_Body steel = physics_get(game.world, 2);
    steel.motion.position = (Vec2){70, 300};
    physics_set(game.world, steel);
    while (!table_is_at_rest(&game)) {
        assert_true(game_tick(&game, (GameInput){0}, NULL));
    }
    assert_between(vec2_distance(place_of(&game, table_state(&game)->cue), place_of(&game, 2)), 40,
                   60);
    game_free(&game);
}

TEST(pocketed_steel_scores_nothing) {
    Game game = open_table(ARENA CUE "circle x=300 y=300 r=20 role=steel\n" POCKET FAR_TARGET);
    play(&game, 0, 1);
    assert_int_equal(count_of(&game, KIND_STEEL), 0);
    assert_int_equal(game.score, 0);
    game_free(&game);
}

TEST(a_blast_passes_walls_lights_fuses_and_throws_balls) {
    Game game = open_table(ARENA CUE "circle x=500 y=410 r=20 role=steel restitution=0\n"
                                     "circle x=400 y=300 r=20 role=explosive\n"
                                     "box x=450 y=300 w=10 h=600 mass=fixed\n"
                                     "circle x=500 y=300 r=20 role=explosive\n"
                                     "circle x=629 y=300 r=10 role=target\n"
                                     "circle x=500 y=169 r=10 role=target\n");
    play(&game, 0, 0.3);
    assert_int_equal(count_of(&game, KIND_EXPLOSIVE), 0);
    assert_int_equal(table_goals_left(&game), 1); // the one that is a px out of reach
    assert_near(place_of(&game, 2).x, 500, 0);
    assert_near(place_of(&game, 2).y, 580, 1e-6);
    game_free(&game);
}

TEST(a_free_bar_turns_about_its_pin) {
    Game game = open_table(ARENA CUE "box x=500 y=380 w=12 h=240 role=bar\n" FAR_TARGET);
    play(&game, 0, 0.6);
    assert_at_least(fabs(physics_motion(game.world, 2).angle), 10);
    assert_near(vec2_distance(place_of(&game, 2), (Vec2){500, 380}), 0, 1e-6);
    game_free(&game);
}

TEST(a_motor_waits_for_the_stroke) {
    Game game = open_table(ARENA CUE "box x=700 y=300 w=200 h=12 spin=60 role=bar\n" FAR_TARGET);
    const uint64_t before = table_hash(&game);
    for (int tick = 0; tick < SECONDS(5); tick++) {
        assert_true(game_tick(&game, (GameInput){0}, NULL));
    }
    assert_true(table_hash(&game) == before);
    play(&game, 90, 0.1); // it rolls for a second, and then the bar runs down
    assert_between(physics_motion(game.world, 2).angle, 60, 85);
    game_free(&game);
}

TEST(a_ball_that_bars_keep_hitting_or_pinch_still_comes_to_rest) {
    Game start = open_table("arena w=400 h=300\ncircle x=40 y=40 r=20 role=cue\n" FAR_TARGET
                            "circle x=360 y=260 r=20 role=steel\n"
                            "box x=200 y=150 w=280 h=12 spin=100000 role=bar\n");
    Game game = {0};
    for (int angle = 0; angle < 360; angle += 20) {
        game_copy(&game, &start);
        assert_at_most(play(&game, angle, 1), 12);
    }
    game_free(&game);
    game_free(&start);
}

TEST(the_game_ends_after_the_most_strokes) {
    Game game = open_table(ARENA CUE FAR_TARGET);
    for (int i = 0; i <= MOST_STROKES; i++) {
        play(&game, 0, 0);
    }
    assert_int_equal(table_state(&game)->strokes, MOST_STROKES);
    assert_true(game_is_over(&game) && !table_is_cleared(&game));
    game_free(&game);
}

TEST(stars_go_by_par) {
    static const int stars[] = {3, 3, 2, 1, 1};
    for (int i = 0; i < (int)COUNT_OF(stars); i++) {
        assert_int_equal(table_stars(i + 1, 2), stars[i]);
    }
}

RUN_TESTS(CASE(a_full_stroke_rolls_2500_px_in_four_seconds),
          CASE(a_stroke_with_no_power_counts_and_one_while_rolling_does_not),
          CASE(targets_do_not_turn_the_ball_and_each_is_worth_more),
          CASE(a_chain_ends_with_its_stroke), CASE(a_pocketed_cue_ball_costs_points_and_comes_back),
          CASE(it_comes_back_beside_a_ball_that_has_taken_its_spot),
          CASE(pocketed_steel_scores_nothing),
          CASE(a_blast_passes_walls_lights_fuses_and_throws_balls),
          CASE(a_free_bar_turns_about_its_pin), CASE(a_motor_waits_for_the_stroke),
          CASE(a_ball_that_bars_keep_hitting_or_pinch_still_comes_to_rest),
          CASE(the_game_ends_after_the_most_strokes), CASE(stars_go_by_par))
