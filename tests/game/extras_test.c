// Saucers, pickups and hazards.

#include "game/rules/saucer.h"
#include "game/table.h"

// Floats a pickup into the ship.
static Table table_with(Power power) {
    Table table = table_open();
    const carom_Body def = {.shape = shape_circle(PICKUP_RADIUS),
                            .motion = {.position = {540, 500}, .velocity = {-100, 0}},
                            .mass = 1e-9};
    must(entity_spawn(&table.game, KIND_PICKUP, (int)power, def));
    return table;
}

TEST(saucers_score_200_and_1000_and_leave_a_pickup_for_twelve_seconds) {
    for (int large = 0; large < 2; large++) {
        Table table = table_open();
        put_ball(&table, KIND_SAUCER, large ? SIZE_LARGE : SIZE_SMALL, 900, 900);
        put_shot(&table, KIND_SHOT, (Vec2){876, 900}, (Vec2){SHOT_SPEED, 0});
        run_until(&table, idle, HAPPENED_SCORE);
        assert_int_equal(table.game.score, large ? 200 : 1000);
        set_velocity(&table, newest(&table, KIND_PICKUP)->id, (Vec2){0, 0});
        run(&table, idle, SECONDS(12) - 1);
        assert_int_equal(count_of(&table, KIND_PICKUP), 1);
        run(&table, idle, 1);
        assert_int_equal(count_of(&table, KIND_PICKUP), 0);
        table_close(&table);
    }
}

// In degrees, over one saucer's whole visit.
static double worst_aim(Size size) {
    Table table = table_open();
    set_motion(&table, table.game.ships[0].id, (Motion){.position = {2000, 2000}});
    table.game.ships[0].grace = SECONDS(60);
    saucer_spawn(&table.game, size);
    double worst = 0;
    for (int shot = 0; shot < (SAUCER_LIFE - 1) / SAUCER_FIRE_GAP; shot++) {
        const GameEvent fired = run_until(&table, idle, HAPPENED_SAUCER_SHOT);
        const Vec2 to_ship = vec2_unit(vec2_sub(ship_of(&table).position, fired.point));
        worst = fmax(worst, trig_degrees(acos(vec2_dot(to_ship, vec2_unit(fired.direction)))));
    }
    run_until(&table, idle, HAPPENED_WARP);
    assert_int_equal(table.game.ticks, SAUCER_LIFE);
    assert_int_equal(count_of(&table, KIND_SAUCER), 0);
    table_close(&table);
    return worst;
}

TEST(the_large_saucer_fires_wildly_and_the_small_one_aims) {
    assert_at_least(worst_aim(SIZE_LARGE), 90);
    assert_at_most(worst_aim(SIZE_SMALL), SAUCER_AIM_ERROR);
}

TEST(a_rock_that_a_saucer_shoots_scores_nothing) {
    Table table = table_open();
    put_target(&table, 900, 900);
    put_shot(&table, KIND_SAUCER_SHOT, (Vec2){800, 900}, (Vec2){300, 0});
    run_until(&table, idle, HAPPENED_BREAK);
    assert_int_equal(table.game.score, 0);
    table_close(&table);
}

TEST(a_shockwave_throws_near_rocks_outwards_live) {
    Table table = table_with(POWER_SHOCKWAVE);
    const carom_Id near = put_target(&table, 750, 500);
    const carom_Id far = put_target(&table, 900, 500);
    run_until(&table, idle, HAPPENED_SHOCKWAVE);
    assert_near(motion_of(&table, near).velocity.x, SHOCKWAVE_PUSH, 1e-6);
    assert_int_equal(entity_of(&table, far)->carom.ticks, 0);
    assert_int_equal(run_until(&table, idle, HAPPENED_SCORE).points, 100);
    table_close(&table);
}

TEST(a_recharge_fills_the_meter) {
    Table table = table_with(POWER_RECHARGE);
    table.game.ships[0].shield = 0;
    run_until(&table, idle, HAPPENED_PICKUP);
    assert_near(table.game.ships[0].shield, 1, 0);
    table_close(&table);
}

TEST(an_explosive_rock_breaks_what_is_in_reach_and_sets_off_others) {
    Table table = table_open();
    put_ball(&table, KIND_EXPLOSIVE, 0, 900, 500);
    put_ball(&table, KIND_EXPLOSIVE, 0, 900, 620);
    put_target(&table, 900, 740);
    const carom_Id spared = put_target(&table, 900, 340);
    fire_once_until(&table, HAPPENED_BLAST);
    assert_int_equal(table.happened[HAPPENED_BLAST], 2);
    assert_int_equal(table.game.score, 150 + 150 + 100);
    assert_non_null(game_entity(&table.game, spared));
    assert_int_equal(table.game.lives, 3);
    table_close(&table);
}

TEST(a_blast_kills_the_ship_unless_it_is_shielded) {
    for (int shield = 0; shield < 2; shield++) {
        Table table = table_exposed();
        put_ball(&table, KIND_EXPLOSIVE, 0, 600, 500);
        run_until(&table, (GameInput){.ships[0] = {.fire = true, .shield = shield}},
                  HAPPENED_BLAST);
        assert_int_equal(table.game.lives, 2 + shield);
        assert_true(shield || table.game.death.cause == CAUSE_BLAST);
        table_close(&table);
    }
}

TEST(a_mine_sleeps_far_off_and_hunts_when_near) {
    Table table = table_exposed();
    const carom_Id far = put_ball(&table, KIND_MINE, 0, 500, 500 + MINE_SENSE + 10);
    put_ball(&table, KIND_MINE, 0, 500 + MINE_SENSE - 10, 500);
    run_until(&table, idle, HAPPENED_BLAST);
    assert_int_equal(table.game.death.killer, KIND_MINE);
    assert_near(vec2_length(motion_of(&table, far).velocity), 0, 0);
    table_close(&table);
}

TEST(a_well_pulls_the_ship_to_its_death_and_bends_shots) {
    Table table = table_open();
    const carom_Body well = {
        .shape = shape_circle(WELL_RADIUS), .motion.position = {500, 630}, .type = CAROM_STATIC};
    must(entity_spawn(&table.game, KIND_WELL, 0, well));
    const carom_Id steel = put_steel(&table, 600, 700);
    run(&table, idle, 1);
    assert_near(motion_of(&table, steel).velocity.y, 0, 0);
    assert_near(ship_of(&table).velocity.y, WELL_PULL / 2.0 * GAME_TICK, 0.01);
    put_shot(&table, KIND_SHOT, (Vec2){300, 580}, (Vec2){SHOT_SPEED, 0});
    run(&table, idle, SECONDS(1) / 2);
    assert_at_least(newest(&table, KIND_SHOT)->heading.y, 0.03);
    run_until(&table, idle, HAPPENED_DEATH);
    assert_int_equal(table.game.death.killer, KIND_WELL);
    table_close(&table);
}

RUN_TESTS(CASE(saucers_score_200_and_1000_and_leave_a_pickup_for_twelve_seconds),
          CASE(the_large_saucer_fires_wildly_and_the_small_one_aims),
          CASE(a_rock_that_a_saucer_shoots_scores_nothing),
          CASE(a_shockwave_throws_near_rocks_outwards_live), CASE(a_recharge_fills_the_meter),
          CASE(an_explosive_rock_breaks_what_is_in_reach_and_sets_off_others),
          CASE(a_blast_kills_the_ship_unless_it_is_shielded),
          CASE(a_mine_sleeps_far_off_and_hunts_when_near),
          CASE(a_well_pulls_the_ship_to_its_death_and_bends_shots))
