// Strokes and their streak, and that gold is never a trap.

#include "game/table.h"

TEST(a_shot_sends_steel_off_at_one_speed_and_it_has_slowed_when_it_cools) {
    Table table = table_open();
    const carom_Id steel = put_steel(&table, 600, 500);
    fire_once_until(&table, HAPPENED_LIVE);
    assert_near(motion_of(&table, steel).velocity.x, STROKE_SPEED, 1e-6);
    run(&table, idle, LIVE_TICKS - 1);
    assert_int_equal(entity_of(&table, steel)->carom.ticks, 1);
    run(&table, idle, 1);
    assert_int_equal(entity_of(&table, steel)->carom.ticks, 0);
    assert_near(motion_of(&table, steel).velocity.x, STEEL_CRUISE, 1e-6);
    table_close(&table);
}

TEST(a_shot_off_centre_cuts_steel_by_a_quarter_of_the_angle_of_contact) {
    Table table = table_open();
    const carom_Id steel = put_steel(&table, 600, 512); // the normal is 30 degrees off the shot
    fire_once_until(&table, HAPPENED_LIVE);
    const Vec2 velocity = motion_of(&table, steel).velocity;
    assert_near(trig_degrees(atan2(velocity.y, velocity.x)), 7.5, 0.3);
    table_close(&table);
}

// Plays a stroke at a small rock this far beyond the steel, and returns its multiplier.
static int play_stroke(Table *table, double distance) {
    const carom_Id steel = put_steel(table, 600, 500);
    put_target(table, 600 + distance, 500);
    const int multiplier = fire_once_until(table, HAPPENED_SCORE).multiplier;
    entity_remove(&table->game, entity_of(table, steel));
    run(table, idle, SECONDS(1));
    return multiplier;
}

TEST(each_stroke_that_scores_in_time_adds_a_step_and_each_miss_takes_one_off) {
    static const int multipliers[] = {3, 6, 9, 12, 15, 15};
    Table table = table_open();
    table.game.ship.grace = SECONDS(60); // and a pickup that drops is too far off to matter
    for (size_t i = 0; i < COUNT_OF(multipliers); i++) {
        assert_int_equal(play_stroke(&table, 300), multipliers[i]);
    }
    assert_int_equal(play_stroke(&table, 500), FLUKE_MULTIPLIER);
    assert_int_equal(table.game.streak, MOST_STREAK - 1);
    table_close(&table);
}

TEST(held_fire_makes_only_flukes_and_leaves_the_streak_alone) {
    Table table = table_open();
    table.game.streak = 2;
    run(&table, firing, SECONDS(1));
    put_steel(&table, 545, 500);
    run_until(&table, firing, HAPPENED_LIVE);
    assert_int_equal(chain_multiplier(&table.game, newest(&table, KIND_STEEL)->carom),
                     FLUKE_MULTIPLIER);
    run(&table, idle, SECONDS(2));
    assert_int_equal(table.game.streak, 2);
    table_close(&table);
}

TEST(a_stroke_that_scores_in_time_charges_the_shield) {
    Table table = table_open();
    table.game.ship.shield = 0;
    play_stroke(&table, 100);
    assert_near(table.game.ship.shield,
                STROKE_CHARGE + SHIELD_RECHARGE * (double)table.game.ticks * GAME_TICK, 1e-9);
    table_close(&table);
}

TEST(a_long_streak_is_spent_in_place_of_the_ship) {
    for (int guards = 0; guards < 2; guards++) {
        Table table = table_open();
        table.game.streak = GUARD_STREAK - 1 + guards;
        put_rock(&table, SIZE_SMALL, (Vec2){560, 500}, (Vec2){-100, 0});
        run_until(&table, idle, HAPPENED_BOUNCE);
        assert_int_equal(table.game.lives, 2 + guards);
        assert_int_equal(table.game.streak, guards ? 0 : GUARD_STREAK - 1);
        table_close(&table);
    }
}

TEST(cold_steel_only_bumps_the_ship) {
    Table table = table_open();
    put_steel(&table, 600, 500);
    run_until(&table, (GameInput){.thrust = true}, HAPPENED_BOUNCE);
    assert_int_equal(table.game.lives, 3);
    assert_int_equal(table.happened[HAPPENED_LIVE], 0);
    table_close(&table);
}

// However little glow it has left as it comes.
TEST(a_gold_rock_that_is_about_to_hit_the_ship_does_it_no_harm) {
    for (int ticks = 1; ticks < LIVE_TICKS; ticks += 7) {
        Table table = table_open();
        const carom_Id rock = put_rock(&table, SIZE_SMALL, (Vec2){620, 500}, (Vec2){-400, 0});
        entity_of(&table, rock)->carom.ticks = ticks;
        run_until(&table, idle, HAPPENED_BOUNCE);
        run(&table, idle, 1);
        assert_int_equal(table.game.lives, 3);
        assert_true(table.game.ship.shielded);
        table_close(&table);
    }
}

TEST(a_blast_that_a_chain_sets_off_spares_the_ship) {
    Table table = table_open();
    put_ball(&table, KIND_EXPLOSIVE, 0, 500, 580);
    put_cue_ball(&table, (Vec2){400, 580}, (Vec2){300, 0});
    run_until(&table, idle, HAPPENED_BLAST);
    assert_int_equal(table.game.lives, 3);
    assert_near(vec2_length(ship_of(&table).velocity), 0, 0);
    table_close(&table);
}

RUN_TESTS(CASE(a_shot_sends_steel_off_at_one_speed_and_it_has_slowed_when_it_cools),
          CASE(a_shot_off_centre_cuts_steel_by_a_quarter_of_the_angle_of_contact),
          CASE(each_stroke_that_scores_in_time_adds_a_step_and_each_miss_takes_one_off),
          CASE(held_fire_makes_only_flukes_and_leaves_the_streak_alone),
          CASE(a_stroke_that_scores_in_time_charges_the_shield),
          CASE(a_long_streak_is_spent_in_place_of_the_ship), CASE(cold_steel_only_bumps_the_ship),
          CASE(a_gold_rock_that_is_about_to_hit_the_ship_does_it_no_harm),
          CASE(a_blast_that_a_chain_sets_off_spares_the_ship))
