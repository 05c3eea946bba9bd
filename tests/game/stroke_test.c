// Strokes and their streak, and that gold is never a trap.

#include "game/rules/threat.h"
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

// Plays a stroke at a small rock this far beyond the steel, and returns what it paid.
static int play_stroke(Table *table, double distance) {
    const carom_Id steel = put_steel(table, 600, 500);
    put_target(table, 600 + distance, 500);
    const int points = fire_once_until(table, HAPPENED_SCORE).points;
    entity_remove(&table->game, entity_of(table, steel));
    run(table, idle, SECONDS(1));
    return points;
}

TEST(each_hit_raises_the_streak_however_far_its_rock_and_a_miss_halves_it) {
    Table table = table_open();
    for (int i = 0; i < 20; i++) {
        assert_int_equal(play_stroke(&table, i % 2 ? 100 : 650), 100 * (i < 19 ? i + 2 : 20));
    }
    const carom_Id steel = put_steel(&table, 600, 500);
    const GameEvent miss = fire_once_until(&table, HAPPENED_STREAK);
    assert_int_equal(ship_streak(table.game.ships), 10);
    assert_int_equal(entity_of(&table, steel)->carom.ticks, 0);
    assert_near(miss.point.x, motion_of(&table, steel).position.x, 2);
    table_close(&table);
}

TEST(held_fire_plays_a_stroke_like_any_other) {
    Table table = table_open();
    run(&table, firing, SECONDS(1));
    put_steel(&table, 545, 500);
    run_until(&table, firing, HAPPENED_LIVE);
    run(&table, idle, SHOT_LIFE);
    put_target(&table, 1060, 500);
    assert_int_equal(run_until(&table, idle, HAPPENED_SCORE).points, 200);
    table_close(&table);
}

TEST(a_stroke_that_is_still_rolling_when_the_sector_is_clear_is_no_miss) {
    Table table = table_open();
    table.game.ships[0].streak = 3;
    put_steel(&table, 600, 500);
    fire_once_until(&table, HAPPENED_LIVE);
    entity_remove(&table.game, newest(&table, KIND_ROCK));
    run(&table, idle, LIVE_TICKS + 10);
    assert_int_equal(table.game.ships[0].streak, 3);
    table_close(&table);
}

TEST(ten_links_count_and_the_tenth_leaves_a_shockwave) {
    Table table = table_open();
    put_cue_ball(&table, (Vec2){900, 900}, (Vec2){300, 0});
    for (int link = 1; link <= 11; link++) {
        put_target(&table, 900 + 100 * link, 900);
        run_until(&table, idle, HAPPENED_SCORE);
        assert_int_equal(table.game.score, 100 * link * (link < 10 ? link : 10));
        assert_int_equal(count_of(&table, KIND_PICKUP), link >= 10);
    }
    table_close(&table);
}

TEST(a_rock_is_a_threat_for_over_a_second_before_it_kills_and_one_that_will_pass_is_none) {
    Table table = table_open();
    table.game.ships[0].shield = 0;
    const carom_Id rock = put_rock(&table, SIZE_SMALL, (Vec2){1000, 500}, (Vec2){-120, 0});
    const carom_Id other = put_rock(&table, SIZE_SMALL, (Vec2){800, 600}, (Vec2){-120, 0});
    int warned = 0;
    for (; table.game.ships[0].id; run(&table, idle, 1)) {
        warned += threat_urgency(&table.game, table.game.ships, entity_of(&table, rock)) > 0;
        assert_near(threat_urgency(&table.game, table.game.ships, entity_of(&table, other)), 0, 0);
    }
    assert_in_range(warned, SECONDS(1), SECONDS(2));
    table_close(&table);
}

TEST(cold_steel_only_bumps_the_ship) {
    Table table = table_exposed();
    put_steel(&table, 600, 500);
    run_until(&table, (GameInput){.ships[0] = {.thrust = true}}, HAPPENED_BOUNCE);
    assert_int_equal(table.game.lives, 3);
    assert_int_equal(table.happened[HAPPENED_LIVE], 0);
    table_close(&table);
}

// However little glow it has left as it comes.
TEST(a_gold_rock_that_is_about_to_hit_the_ship_does_it_no_harm) {
    for (int ticks = 1; ticks < LIVE_TICKS; ticks += 7) {
        Table table = table_exposed();
        const carom_Id rock = put_rock(&table, SIZE_SMALL, (Vec2){620, 500}, (Vec2){-400, 0});
        entity_of(&table, rock)->carom.ticks = ticks;
        run_until(&table, idle, HAPPENED_BOUNCE);
        run(&table, idle, 1);
        assert_int_equal(table.game.lives, 3);
        assert_true(table.game.ships[0].shielded);
        table_close(&table);
    }
}

TEST(a_blast_that_a_chain_sets_off_spares_the_ship) {
    Table table = table_exposed();
    put_ball(&table, KIND_EXPLOSIVE, 0, 500, 580);
    put_cue_ball(&table, (Vec2){400, 580}, (Vec2){300, 0});
    run_until(&table, idle, HAPPENED_BLAST);
    assert_int_equal(table.game.lives, 3);
    assert_near(vec2_length(ship_of(&table).velocity), 0, 0);
    table_close(&table);
}

TEST(shots_drain_the_meter_and_a_hit_refills_a_notch) {
    Table table = table_open();
    const double notch = game_blow_cost(&table.game);
    run(&table, firing, 1 + (2 * SHOTS_A_NOTCH - 2) * HELD_FIRE_GAP);
    run(&table, idle, SECONDS(5));
    play_stroke(&table, 100);
    assert_int_equal(table.happened[HAPPENED_SHOT], 2 * SHOTS_A_NOTCH);
    assert_near(table.game.ships[0].shield, 1 - notch, 1e-9);
    table.game.ships[0].shield = 0;
    assert_int_equal(play_stroke(&table, 100), 300);
    assert_near(table.game.ships[0].shield, notch, 1e-9);
    table_close(&table);
}

TEST(a_bare_ship_is_lost_only_when_its_meter_was_low) {
    for (Difficulty difficulty = 0; difficulty < DIFFICULTIES; difficulty++) {
        Table table = table_open();
        table.game.setup.difficulty = difficulty;
        table.game.ships[0].streak = 3;
        for (bool low = false; !low;) {
            low = game_shield_is_low(&table.game, table.game.ships);
            set_motion(&table, table.game.ships[0].id, (Motion){.position = {500, 500}});
            const carom_Id rock = put_rock(&table, SIZE_SMALL, (Vec2){560, 500}, (Vec2){-100, 0});
            run_until(&table, idle, HAPPENED_BOUNCE);
            assert_int_equal(table.happened[HAPPENED_DEATH], low);
            entity_remove(&table.game, entity_of(&table, rock));
            run(&table, idle, SECONDS(1));
        }
        assert_int_equal(table.happened[HAPPENED_HURT], difficulties[difficulty].notches / 2);
        assert_int_equal(ship_streak(table.game.ships), 1);
        run_until(&table, idle, HAPPENED_WARP);
        assert_near(table.game.ships[0].shield, 1, 0);
        table_close(&table);
    }
}

RUN_TESTS(CASE(shots_drain_the_meter_and_a_hit_refills_a_notch),
          CASE(a_bare_ship_is_lost_only_when_its_meter_was_low),
          CASE(a_shot_sends_steel_off_at_one_speed_and_it_has_slowed_when_it_cools),
          CASE(a_shot_off_centre_cuts_steel_by_a_quarter_of_the_angle_of_contact),
          CASE(each_hit_raises_the_streak_however_far_its_rock_and_a_miss_halves_it),
          CASE(held_fire_plays_a_stroke_like_any_other),
          CASE(a_stroke_that_is_still_rolling_when_the_sector_is_clear_is_no_miss),
          CASE(ten_links_count_and_the_tenth_leaves_a_shockwave),
          CASE(a_rock_is_a_threat_for_over_a_second_before_it_kills_and_one_that_will_pass_is_none),
          CASE(cold_steel_only_bumps_the_ship),
          CASE(a_gold_rock_that_is_about_to_hit_the_ship_does_it_no_harm),
          CASE(a_blast_that_a_chain_sets_off_spares_the_ship))
