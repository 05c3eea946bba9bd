// Breaking rocks, by shot and by carom, and what it scores.

#include "game/rules/split.h"
#include "game/table.h"
#include "support/shapes.h"

static const carom_Until next_impact = {.time = GAME_TICK, .impact = true};

static double area_of(Shape shape) {
    const carom_ShapeDef def = carom_shape_def(shape);
    double twice = 0;
    for (int i = 0; i < def.point_count; i++) {
        twice += vec2_cross(def.points[i], def.points[(i + 1) % def.point_count]);
    }
    return twice / 2;
}

TEST(rocks_score_20_50_and_100) {
    static const int points[] = {[SIZE_LARGE] = 20, [SIZE_MEDIUM] = 50, [SIZE_SMALL] = 100};
    for (int size = SIZE_SMALL; size <= SIZE_LARGE; size++) {
        Table table = table_open();
        put_rock(&table, (Size)size, (Vec2){700, 500}, (Vec2){0, 0});
        fire_once_until(&table, HAPPENED_SCORE);
        assert_int_equal(table.game.score, points[size]);
        assert_int_equal(count_of(&table, KIND_SHOT), 0);
        assert_int_equal(game_rocks_left(&table.game), size == SIZE_SMALL ? 1 : 3);
        assert_true(size == SIZE_SMALL || newest(&table, KIND_ROCK)->variant == size - 1);
        table_close(&table);
    }
}

TEST(a_rock_parts_along_the_line_of_the_shot) {
    Table table = table_open();
    const carom_Id rock = put_rock(&table, SIZE_LARGE, (Vec2){700, 510}, (Vec2){0, 0});
    for (GameInput input = firing; !table.game.score; input = idle) {
        assert_true(table.game.ticks < GAME_HZ);
        assert_true(game_begin_tick(&table.game, input, NULL));
        game_run_tick(&table.game, next_impact, NULL);
    }
    const Mover below = mover_of(&table, rock + 2);
    const Mover above = mover_of(&table, rock + 3);
    assert_near(carom_mover_box(&below, 0).min.y, 500 + ROCK_KERF / 2.0, 1e-6);
    assert_near(carom_mover_box(&above, 0).max.y, 500 - ROCK_KERF / 2.0, 1e-6);
    assert_near(area_of(below.shape), 76 * 46, 1e-3);
    assert_near(area_of(above.shape), 76 * 26, 1e-3);
    assert_near(below.motion.velocity.y - above.motion.velocity.y,
                2 * ROCK_PARTING_SPEED * game_pace(&table.game), 1e-9);
    table_close(&table);
}

TEST(pieces_lie_inside_the_outline_and_carry_the_momentum_even_against_a_wall) {
    Random random = {7};
    for (int trial = 0; trial < 200; trial++) {
        Table table = table_open();
        Mover whole = {test_random_shape(TEST_ROCK, ROCK_RADIUS, &random),
                       {{0, 900}, random_vector(&random, 20, 200), 1.8 * trial, 90}};
        whole.motion.position.x = -carom_mover_box(&whole, 0).min.x;
        const carom_Id rock =
            put(&table, KIND_ROCK, SIZE_LARGE, carom_shape_retain(whole.shape), whole.motion);
        const double mass = body_of(&table, rock).mass;
        const Vec2 point = vec2_add(whole.motion.position, random_vector(&random, 0, 30));
        split_rock(&table.game, entity_of(&table, rock), point, random_vector(&random, 1, 1),
                   (Carom){0});

        Vec2 momentum = {0, 0};
        for (carom_Id id = rock; (id = carom_body_next(table.game.world, id));) {
            const carom_Body piece = body_of(&table, id);
            const Motion *motion = &piece.motion;
            const carom_ShapeDef outline = carom_shape_def(piece.shape);
            momentum = vec2_step(momentum, motion->velocity, piece.mass);
            for (int i = 0; i < outline.point_count; i++) {
                const Vec2 arm = vec2_rotate(outline.points[i], trig_heading(motion->angle));
                const Mover dot = {shape_circle(0), {.position = vec2_add(motion->position, arm)}};
                assert_at_most(oracle_gap(&whole, &dot), 1e-6);
            }
        }
        assert_at_most(vec2_distance(vec2_scale(momentum, 1 / mass), whole.motion.velocity), 1e-9);
        carom_shape_release(whole.shape);
        assert_nothing_overlaps(&table);
        table_close(&table);
    }
}

TEST(a_sliver_turns_to_dust) {
    Table table = table_open();
    put_rock(&table, SIZE_LARGE, (Vec2){700, 532}, (Vec2){0, 0});
    fire_once_until(&table, HAPPENED_SCORE);
    assert_int_equal(game_rocks_left(&table.game), 2);
    assert_near(table.last[HAPPENED_BREAK].mass, 76 * 4, 1e-3);
    table_close(&table);
}

TEST(a_shot_flies_through_a_notch) {
    static const Vec2 cup[] = {{-40, -40}, {-30, -40}, {-30, 30}, {30, 30},
                               {30, -40},  {40, -40},  {40, 40},  {-40, 40}};
    Table table = table_open();
    put(&table, KIND_ROCK, SIZE_LARGE, physics_polygon(cup, COUNT_OF(cup), 1),
        (Motion){.position = {700, 500}, .angle = 90});
    // The cup opens towards +x. Its floor lies beyond its centre of mass.
    put_shot(&table, KIND_SHOT, (Vec2){800, 500}, (Vec2){-SHOT_SPEED, 0});
    assert_between(run_until(&table, idle, HAPPENED_SCORE).point.x, 675, 685);
    table_close(&table);
}

static Table table_with_two_shots_on_one_rock(void) {
    Table table = table_open();
    put_rock(&table, SIZE_LARGE, (Vec2){900, 900}, (Vec2){0, 0});
    put_shot(&table, KIND_SHOT, (Vec2){858, 900}, (Vec2){SHOT_SPEED, 0});
    put_shot(&table, KIND_SHOT, (Vec2){943, 920}, (Vec2){-SHOT_SPEED, 0});
    return table;
}

TEST(a_rock_breaks_at_the_instant_of_the_hit_so_a_later_shot_meets_a_piece) {
    Table table = table_with_two_shots_on_one_rock();
    assert_true(game_begin_tick(&table.game, idle, NULL));
    assert_int_equal(game_run_tick(&table.game, next_impact, NULL), CAROM_AT_IMPACT);
    assert_int_equal(table.game.score, 20);
    assert_int_equal(game_rocks_left(&table.game), 3);
    assert_near(table.game.events.items[0].time, 2.0 / SHOT_SPEED, 1e-5);
    assert_int_equal(game_run_tick(&table.game, next_impact, NULL), CAROM_AT_IMPACT);
    assert_int_equal(table.game.score, 20 + 50);
    assert_near(table.game.events.items[table.game.events.count - 1].time, 3.0 / SHOT_SPEED, 1e-5);
    table_close(&table);
}

TEST(two_shots_that_land_together_on_one_rock_score_once) {
    Table table = table_with_two_shots_on_one_rock();
    set_resolver(&table, CAROM_DISCRETE);
    run(&table, idle, 1);
    assert_int_equal(carom_impacts(table.game.world).count, 2);
    assert_int_equal(table.game.score, 20);
    assert_int_equal(count_of(&table, KIND_SHOT), 0);
    table_close(&table);
}

TEST(rocks_that_are_not_live_only_bounce) {
    Table table = table_open();
    const carom_Id cue = put_rock(&table, SIZE_SMALL, (Vec2){900, 900}, (Vec2){100, 0});
    const carom_Id other = put_rock(&table, SIZE_SMALL, (Vec2){1000, 900}, (Vec2){-50, 0});
    run_until(&table, idle, HAPPENED_BOUNCE);
    assert_near(motion_of(&table, cue).velocity.x, -50, 1e-6);
    assert_near(motion_of(&table, other).velocity.x, 100, 1e-6);
    table_close(&table);
}

TEST(a_chain_scores_points_times_links_times_streak) {
    Table table = table_open();
    table.game.ships[0].streak = 2;
    put_cue_ball(&table, (Vec2){900, 900}, (Vec2){300, 0});
    for (int links = 1; links <= 7; links++) {
        put_target(&table, 900 + 100 * links, 900);
        run_until(&table, idle, HAPPENED_SCORE);
        assert_int_equal(table.game.score, 100 * links * links * 3);
    }
    table_close(&table);
}

TEST(the_pieces_of_a_carom_are_live_in_turn_but_spare_each_other) {
    Table table = table_open();
    put_cue_ball(&table, (Vec2){900, 900}, (Vec2){300, 0});
    put_rock(&table, SIZE_LARGE, (Vec2){1000, 900}, (Vec2){0, 0});
    run_until(&table, idle, HAPPENED_SCORE);
    const Entity piece = *newest(&table, KIND_ROCK);
    assert_int_equal(piece.carom.ticks, LIVE_PIECE_TICKS);
    const Vec2 ahead = motion_after(motion_of(&table, piece.id), 1).position;
    put_target(&table, ahead.x, ahead.y);
    assert_int_equal(run_until(&table, idle, HAPPENED_SCORE).chain.links, 2);
    assert_int_equal(table.game.score, (20 + 100) * 2);
    table_close(&table);
}

TEST(a_live_rock_wakes_steel_and_breaks_a_saucer) {
    Table table = table_open();
    put_cue_ball(&table, (Vec2){900, 900}, (Vec2){300, 0});
    const carom_Id steel = put_ball(&table, KIND_STEEL, 0, 960, 900);
    run_until(&table, idle, HAPPENED_LIVE);
    put_ball(&table, KIND_SAUCER, SIZE_LARGE, motion_of(&table, steel).position.x + 45, 900);
    run_until(&table, idle, HAPPENED_SCORE);
    assert_int_equal(table.game.score, 200);
    table_close(&table);
}

RUN_TESTS(CASE(rocks_score_20_50_and_100), CASE(a_rock_parts_along_the_line_of_the_shot),
          CASE(pieces_lie_inside_the_outline_and_carry_the_momentum_even_against_a_wall),
          CASE(a_sliver_turns_to_dust), CASE(a_shot_flies_through_a_notch),
          CASE(a_rock_breaks_at_the_instant_of_the_hit_so_a_later_shot_meets_a_piece),
          CASE(two_shots_that_land_together_on_one_rock_score_once),
          CASE(rocks_that_are_not_live_only_bounce),
          CASE(a_chain_scores_points_times_links_times_streak),
          CASE(the_pieces_of_a_carom_are_live_in_turn_but_spare_each_other),
          CASE(a_live_rock_wakes_steel_and_breaks_a_saucer))
