// Flying, firing, the shield, hyperspace, death and return.

#include "game/rules/score.h"
#include "game/table.h"

static void kill_ship(Table *table) {
    table->game.ships[0].shielded = false;
    ship_kill(&table->game, table->game.ships, (Death){0});
}

TEST(the_ship_turns_and_thrusts_up_to_its_top_speed) {
    Table table = table_open();
    run(&table, (GameInput){.ships[0] = {.turn = 127}}, SECONDS(1) / 4);
    assert_near(ship_of(&table).angle, 70, 1e-9);
    run(&table, (GameInput){.ships[0] = {.thrust = true}}, SECONDS(3));
    assert_near(vec2_dot(ship_of(&table).velocity, trig_heading(70)), SHIP_TOP_SPEED, 1e-6);
    table_close(&table);
}

TEST(a_tap_fires_once_and_holding_repeats) {
    Table table = table_open();
    run(&table, firing, 1);
    run(&table, idle, 1);
    run(&table, firing, 1); // while the gun is cooling
    run(&table, idle, SECONDS(1));
    assert_int_equal(table.happened[HAPPENED_SHOT], 2);
    assert_int_equal(count_of(&table, KIND_SHOT), 0);
    run(&table, firing, SECONDS(1));
    assert_int_equal(table.happened[HAPPENED_SHOT], 2 + 5);
    table_close(&table);
}

TEST(a_wall_stops_the_ship_and_its_shots_even_with_the_nose_on_it) {
    Table table = table_open();
    set_motion(&table, table.game.ships[0].id, (Motion){.position = {60, 500}, .angle = 180});
    for (int tick = 0; tick < SECONDS(2); tick++) { // in halves, to see each shot as it starts
        assert_true(game_begin_tick(&table.game,
                                    (GameInput){.ships[0] = {.thrust = true, .fire = true}}, NULL));
        assert_nothing_overlaps(&table);
        assert_int_equal(game_run_tick(&table.game, whole_tick, NULL), CAROM_AT_END);
        note_events(&table);
    }
    assert_near(ship_of(&table).position.x, 19, 0.02);
    assert_int_equal(table.happened[HAPPENED_SHOT], 10);
    assert_int_equal(table.happened[HAPPENED_SPARK], 10);
    assert_int_equal(table.game.lives, 3);
    table_close(&table);
}

TEST(the_ship_is_hit_on_its_outline) {
    // Across its nose, which ends 19 px out; and past its side, well inside its bounding circle.
    static const struct {
        Vec2 from, velocity;
        int lives;
    } shots[] = {{{520.5, 400}, {0, 300}, 2},
                 {{521.5, 400}, {0, 300}, 3},
                 {{400, 514.5}, {300, 0}, 2},
                 {{400, 515.5}, {300, 0}, 3}};
    for (size_t i = 0; i < COUNT_OF(shots); i++) {
        Table table = table_exposed();
        put_shot(&table, KIND_SAUCER_SHOT, shots[i].from, shots[i].velocity);
        run(&table, idle, SECONDS(1));
        assert_int_equal(table.game.lives, shots[i].lives);
        table_close(&table);
    }
}

static Table table_after_a_pinch(carom_Resolver resolver) {
    Table table = table_exposed();
    set_resolver(&table, resolver);
    put_rock(&table, SIZE_SMALL, (Vec2){534.2, 500}, (Vec2){-100, 0});
    put_rock(&table, SIZE_SMALL, (Vec2){472.2, 500}, (Vec2){100, 0});
    run(&table, idle, 1);
    assert_int_equal(table.game.lives, 2);
    assert_int_equal(table.game.death.killer, KIND_ROCK);
    return table;
}

TEST(two_rocks_on_the_ship_in_one_tick_cost_one_life) {
    Table table = table_after_a_pinch(CAROM_EXACT);
    assert_int_equal(table.happened[HAPPENED_BOUNCE], 1); // the second finds it gone
    assert_near(table.game.death.point.x, 519, 0.02);
    table_close(&table);
    table = table_after_a_pinch(CAROM_DISCRETE);
    assert_true(carom_impacts(table.game.world).count >= 2);
    table_close(&table);
}

TEST(the_ship_returns_shielded_until_three_lives_are_gone) {
    Table table = table_exposed();
    for (int life = 0; life < 2; life++) {
        kill_ship(&table);
        run(&table, idle, RESPAWN_DELAY - 1);
        assert_int_equal(count_of(&table, KIND_SHIP), 0);
        run(&table, idle, 1);
        assert_near(ship_of(&table).position.x, 500, 0);
        run(&table, idle, RESPAWN_GRACE - 1);
        assert_true(table.game.ships[0].shielded);
        run(&table, idle, 1);
        assert_false(table.game.ships[0].shielded);
    }
    kill_ship(&table);
    run(&table, idle, SECONDS(10));
    assert_true(game_is_over(&table.game));
    assert_int_equal(count_of(&table, KIND_SHIP), 0);
    table_close(&table);
}

TEST(whatever_sits_on_the_spawn_point_the_ship_returns_clear_of_it) {
    static const Kind squatters[] = {KIND_ROCK, KIND_PICKUP};
    for (size_t i = 0; i < COUNT_OF(squatters); i++) {
        Table table = table_open();
        kill_ship(&table);
        run(&table, idle, 1);
        const carom_Id squatter = put_ball(&table, squatters[i], POWER_RECHARGE, 505, 500);
        for (int tick = 0; !table.happened[HAPPENED_WARP]; tick++) {
            assert_true(tick < SECONDS(4));
            set_motion(&table, squatter, (Motion){.position = {505, 500}});
            run(&table, idle, 1);
        }
        assert_nothing_overlaps(&table);
        table_close(&table);
    }
}

TEST(a_ram_bounces_the_rock_makes_it_live_and_costs_the_meter) {
    Table table = table_open();
    const carom_Id rock = put_target(&table, 560, 500);
    set_velocity(&table, table.game.ships[0].id, (Vec2){300, 0});
    run_until(&table, shielding, HAPPENED_LIVE);
    assert_int_equal(table.game.lives, 3);
    assert_int_equal(entity_of(&table, rock)->carom.ticks, LIVE_TICKS);
    assert_between(motion_of(&table, rock).velocity.x, 500, 550);
    assert_near(table.game.ships[0].shield,
                0.75 - SHIELD_DRAIN * (double)table.game.ticks * GAME_TICK, 1e-9);
    table_close(&table);
}

TEST(a_rock_that_hits_a_ship_at_rest_is_not_rammed) {
    Table table = table_open();
    const carom_Id rock = put_rock(&table, SIZE_SMALL, (Vec2){560, 500}, (Vec2){-100, 0});
    run_until(&table, shielding, HAPPENED_BOUNCE);
    assert_int_equal(table.game.lives, 3);
    assert_int_equal(entity_of(&table, rock)->carom.ticks, 0);
    table_close(&table);
}

TEST(the_shield_runs_out_and_stays_down_until_it_can_afford_a_blow) {
    Table table = table_open();
    run(&table, shielding, SECONDS(3));
    assert_near(table.game.ships[0].shield, 0.4, 1e-9);
    run(&table, shielding, SECONDS(3));
    for (int tap = 0; tap < 50; tap++) {
        assert_false(table.game.ships[0].shielded);
        run(&table, idle, 1);
        run(&table, shielding, 1);
    }
    table.game.ships[0].shield = game_blow_cost(&table.game);
    run(&table, shielding, 1);
    assert_false(table.game.ships[0].shielded);
    run(&table, idle, 1);
    run(&table, shielding, 1);
    assert_true(table.game.ships[0].shielded);
    table_close(&table);
}

TEST(a_jump_costs_a_notch_and_lands_shielded) {
    Table table = table_open();
    for (int jump = 0; jump < 40; jump++) {
        table.game.ships[0].shield = 1;
        const Vec2 before = ship_of(&table).position;
        run(&table, (GameInput){.ships[0] = {.hyperspace = true}}, HYPERSPACE_DELAY);
        assert_int_equal(count_of(&table, KIND_SHIP), 0);
        assert_near(table.game.ships[0].shield, 1 - game_blow_cost(&table.game), 0);
        assert_true(vec2_distance(run_until(&table, idle, HAPPENED_WARP).point, before) > 0);
        assert_nothing_overlaps(&table);
        assert_true(table.game.ships[0].shielded);
    }
    table.game.ships[0].shield = 0.9 * game_blow_cost(&table.game);
    run(&table, (GameInput){.ships[0] = {.hyperspace = true}}, 1);
    assert_int_equal(count_of(&table, KIND_SHIP), 1);
    table_close(&table);
}

TEST(extra_ships_come_at_even_steps_of_the_score_and_nobody_holds_more_than_six) {
    Table table = table_open();
    score_award(&table.game, players_only(0), EXTRA_SHIP_POINTS - 1);
    assert_int_equal(table.game.lives, 3);
    score_award(&table.game, players_only(0), 1);
    assert_int_equal(table.game.lives, 4);
    score_award(&table.game, players_only(0), EXTRA_SHIP_POINTS - 1);
    assert_int_equal(table.game.lives, 4);
    score_award(&table.game, players_only(0), 1);
    assert_int_equal(table.game.lives, 5);
    score_award(&table.game, players_only(0), INT32_MAX);
    assert_int_equal(table.game.lives, 6);
    table.game.lives = 0;
    score_award(&table.game, players_only(0), 50000000);
    assert_true(game_is_over(&table.game));
    table_close(&table);
}

RUN_TESTS(CASE(the_ship_turns_and_thrusts_up_to_its_top_speed),
          CASE(a_tap_fires_once_and_holding_repeats),
          CASE(a_wall_stops_the_ship_and_its_shots_even_with_the_nose_on_it),
          CASE(the_ship_is_hit_on_its_outline),
          CASE(two_rocks_on_the_ship_in_one_tick_cost_one_life),
          CASE(the_ship_returns_shielded_until_three_lives_are_gone),
          CASE(whatever_sits_on_the_spawn_point_the_ship_returns_clear_of_it),
          CASE(a_ram_bounces_the_rock_makes_it_live_and_costs_the_meter),
          CASE(a_rock_that_hits_a_ship_at_rest_is_not_rammed),
          CASE(the_shield_runs_out_and_stays_down_until_it_can_afford_a_blow),
          CASE(a_jump_costs_a_notch_and_lands_shielded),
          CASE(extra_ships_come_at_even_steps_of_the_score_and_nobody_holds_more_than_six))
