// The offer between sectors, and what each upgrade does.

#include "game/modes/run/upgrade.h"
#include "game/table.h"

static void clear_sector(Table *table) {
    table->game.prompts_learnt = ~0U;
    remove_rocks(table);
    run(table, idle, SECTOR_PAUSE + 1);
}

TEST(the_game_waits_in_safety_for_one_of_the_three) {
    Table table = table_at_sector(1, 6);
    clear_sector(&table);
    run(&table, (GameInput){.ships[0] = {.thrust = true, .hyperspace = true}, .choice = 4},
        SECONDS(60));
    assert_true(game_is_choosing(&table.game));
    assert_int_equal(table.happened[HAPPENED_DEATH], 0);
    const Upgrade third = run_state(&table.game)->offer[2];
    run(&table, (GameInput){.choice = 3}, 5);
    assert_int_equal(table.game.upgrades, 1U << third);
    assert_int_equal(table.game.sector.number, 7);
    table_close(&table);
}

TEST(an_offer_is_one_of_each_build_for_as_long_as_there_are_three) {
    for (uint64_t seed = 0; seed < 20; seed++) {
        Game game;
        game_init(&game, &run_mode);
        game.random = (Random){seed};
        int taken = 0;
        for (; upgrade_offer(&game); taken++) {
            unsigned seen = game.upgrades;
            for (int i = 0; i < UPGRADES_OFFERED; i++) {
                assert_false(seen >> run_state(&game)->offer[i] & 1U);
                assert_in_range(strlen(upgrade_description(run_state(&game)->offer[i])), 1, 60);
                assert_true(taken >= UPGRADES_IN_A_BUILD ||
                            upgrade_build(run_state(&game)->offer[i]) == (Build)i);
                seen |= 1U << run_state(&game)->offer[i];
            }
            assert_true(upgrade_choose(&game, 1));
        }
        assert_int_equal(taken, UPGRADES - 2);
        game_free(&game);
    }
}

// Each trial sets a scene on an open table, and measures one thing.

static Entity *shoot_steel(Table *table) {
    const carom_Id steel = put_steel(table, 600, 500);
    fire_once_until(table, HAPPENED_LIVE);
    return entity_of(table, steel);
}

static double glow(Table *table) {
    return shoot_steel(table)->carom.ticks;
}

static double steel_speed(Table *table) {
    return motion_of(table, shoot_steel(table)->id).velocity.x;
}

static double steel_radius(Table *table) {
    return body_of(table, shoot_steel(table)->id).shape.radius;
}

static double steel_in_a_sector(Table *table) {
    sector_begin(&table->game, 2);
    return count_of(table, KIND_STEEL);
}

// By a stroke along y = 500, among small rocks.
static double broken(Table *table, const Vec2 *places, size_t count) {
    for (size_t i = 0; i < count; i++) {
        put_target(table, places[i].x, places[i].y);
    }
    shoot_steel(table);
    run(table, idle, SECONDS(3));
    return table->happened[HAPPENED_SCORE];
}

static double broken_off_the_line(Table *table) {
    return broken(table, (Vec2[]){{900, 565}}, 1);
}

static double broken_to_one_side(Table *table) {
    return broken(table, (Vec2[]){{750, 500}, {750, 620}, {750, 740}, {750, 860}}, 4);
}

static double broken_in_a_fan(Table *table) {
    return broken(table, (Vec2[]){{750, 500}, {890, 590}, {890, 410}}, 3);
}

static double blasts(Table *table) {
    broken(table, (Vec2[]){{750, 500}}, 1);
    return table->happened[HAPPENED_BLAST];
}

static double streak_after_a_hit(Table *table) {
    broken(table, (Vec2[]){{750, 500}}, 1);
    return ship_streak(table->game.ships);
}

static double shield_gained_by_a_link(Table *table) {
    table->game.ships[0].shield = 0;
    put_cue_ball(table, (Vec2){900, 900}, (Vec2){300, 0});
    put_target(table, 1000, 900);
    run_until(table, idle, HAPPENED_SCORE);
    return table->game.ships[0].shield;
}

static double highest_streak(Table *table) {
    table->game.ships[0].streak = MOST_STREAK;
    broken(table, (Vec2[]){{750, 500}}, 1);
    return table->game.ships[0].streak;
}

static double keeps_its_speed_through_a_medium_rock(Table *table) {
    put_rock(table, SIZE_MEDIUM, (Vec2){800, 500}, (Vec2){0, 0});
    const carom_Id steel = shoot_steel(table)->id;
    run_until(table, idle, HAPPENED_SCORE);
    return game_rocks_left(&table->game) == 1 &&
           fabs(motion_of(table, steel).velocity.x - STROKE_SPEED) < 1e-6;
}

static double banked_points(Table *table) {
    put_cue_ball(table, (Vec2){60, 900}, (Vec2){-300, 0});
    put_target(table, 150, 900);
    return run_until(table, idle, HAPPENED_SCORE).points;
}

static double glow_after_a_bank(Table *table) {
    const carom_Id ball = put_cue_ball(table, (Vec2){321, 900}, (Vec2){-300, 0});
    run_until(table, idle, HAPPENED_BOUNCE);
    return entity_of(table, ball)->carom.ticks;
}

static const Entity *ram(Table *table) {
    const carom_Id rock = put_target(table, 560, 500);
    set_velocity(table, table->game.ships[0].id, (Vec2){300, 0});
    run_until(table, shielding, HAPPENED_LIVE);
    return entity_of(table, rock);
}

static double rams_very_fast(Table *table) {
    return motion_of(table, ram(table)->id).velocity.x > 1.4 * STROKE_SPEED;
}

static double cost_of_a_ram(Table *table) {
    ram(table);
    return 1 - SHIELD_DRAIN * (double)table->game.ticks * GAME_TICK - table->game.ships[0].shield;
}

static double shockwaves_in_40_jumps(Table *table) {
    for (int jump = 0; jump < 40; jump++) {
        table->game.ships[0].shield = 1;
        run(table, (GameInput){.ships[0] = {.hyperspace = true}}, 1);
        run(table, idle, HYPERSPACE_DELAY);
    }
    return table->happened[HAPPENED_SHOCKWAVE];
}

static const struct {
    Upgrade upgrade;
    double (*measure)(Table *);
    double without, with;
} trials[] = {
    {UPGRADE_AFTERGLOW, glow, LIVE_TICKS, 2 * LIVE_TICKS},
    {UPGRADE_MAGNET, broken_off_the_line, 0, 1},
    {UPGRADE_CUSHIONS, banked_points, 100, 300},
    {UPGRADE_CUSHIONS, glow_after_a_bank, LIVE_TICKS - SECONDS(1), LIVE_TICKS},
    {UPGRADE_WRECKER, keeps_its_speed_through_a_medium_rock, false, true},
    {UPGRADE_ARC, broken_to_one_side, 1, 3},
    {UPGRADE_SHRAPNEL, broken_in_a_fan, 1, 3},
    {UPGRADE_CHARGE, blasts, 0, 1},
    {UPGRADE_RACK, steel_in_a_sector, 4, 6},
    {UPGRADE_CANNONBALL, steel_radius, 22, 33},
    {UPGRADE_CUE, steel_speed, STROKE_SPEED, 1.5 * STROKE_SPEED},
    {UPGRADE_RAM, rams_very_fast, false, true},
    {UPGRADE_RAM, cost_of_a_ram, 0.25, 0},
    {UPGRADE_DYNAMO, shield_gained_by_a_link, 0, DYNAMO_CHARGE},
    {UPGRADE_STAKES, streak_after_a_hit, 2, 3},
    {UPGRADE_NERVE, highest_streak, MOST_STREAK, MOST_STREAK + 1},
    {UPGRADE_WAKE, shockwaves_in_40_jumps, 0, 40},
};

TEST(every_upgrade_does_what_it_says) {
    unsigned tried = 0;
    for (size_t i = 0; i < 2 * COUNT_OF(trials); i++) {
        const Upgrade upgrade = trials[i / 2].upgrade;
        const bool has = i % 2;
        Table table = table_open();
        table.game.upgrades = (unsigned)has << upgrade;
        const double got = trials[i / 2].measure(&table);
        if (fabs(got - (has ? trials[i / 2].with : trials[i / 2].without)) > 1e-6) {
            fail_msg("%s %s: %g", has ? "with" : "without", upgrade_name(upgrade), got);
        }
        tried |= 1U << upgrade;
        table_close(&table);
    }
    assert_int_equal(tried, (1U << UPGRADES) - 1);
}

RUN_TESTS(CASE(the_game_waits_in_safety_for_one_of_the_three),
          CASE(an_offer_is_one_of_each_build_for_as_long_as_there_are_three),
          CASE(every_upgrade_does_what_it_says))
