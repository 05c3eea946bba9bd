// Sectors and their sectors.

#include "game/modes/run/sector_plan.h"
#include "game/table.h"

TEST(each_sector_has_more_rocks_than_the_last_until_the_boss) {
    int before = 0;
    for (int sector = 1; sector < sector_count(); sector++) {
        Table table = table_at_sector(1, sector);
        const int rocks = count_of(&table, KIND_ROCK) + table.game.sector.reserve;
        assert_between(rocks - before, 1, 3);
        before = rocks;
        table_close(&table);
    }
}

TEST(the_reserve_comes_in_as_room_is_made_and_the_sector_waits_for_it) {
    Table table = table_open();
    table.game.sector.reserve = 6;
    table.game.ship.grace = SECONDS(60);
    assert_int_equal(game_rocks_left(&table.game), 7);
    run(&table, idle, SECONDS(10));
    assert_int_equal(count_of(&table, KIND_ROCK), FIRST_AT_ONCE - 1);
    assert_int_equal(game_rocks_left(&table.game), 7);
    table_close(&table);
}

TEST(the_last_rocks_crumble_for_no_points_ten_seconds_after_they_are_few) {
    Table table = table_open();
    for (int i = 1; i < LAST_ROCKS; i++) {
        put_target(&table, 2000, 100.0 * i);
    }
    run(&table, idle, 1);
    assert_int_equal(table.game.sector.fuse, 0);
    table.game.entities.items[0].variant = SIZE_SMALL; // the one in the corner
    run_until(&table, idle, HAPPENED_SECTOR_CLEAR);
    assert_near((double)table.game.ticks, SECONDS(10), 3);
    assert_int_equal(table.happened[HAPPENED_BREAK], LAST_ROCKS);
    assert_int_equal(table.game.score, 0);
    table_close(&table);
}

TEST(the_first_sector_has_walls_and_obstacles_and_the_second_wraps) {
    Table table = table_at_sector(1, 1);
    assert_int_equal(carom_world_def(table.game.world).edges, CAROM_WALLS);
    assert_int_equal(carom_body_count(table.game.world) - table.game.entities.count, 4);
    sector_begin(&table.game, 2);
    assert_int_equal(carom_world_def(table.game.world).edges, CAROM_WRAP);
    table_close(&table);
}

TEST(a_new_sector_keeps_the_world_and_its_options) {
    Table table = table_at_sector(1, 1);
    const carom_World *world = table.game.world;
    set_resolver(&table, CAROM_REWIND);
    sector_begin(&table.game, 2);
    assert_ptr_equal(table.game.world, world);
    assert_int_equal(carom_world_options(world).resolver, CAROM_REWIND);
    table_close(&table);
}

TEST(a_saucer_comes_when_a_sector_drags_on) {
    Table table = table_at_sector(1, 2);
    table.game.ship.grace = SECONDS(60);
    assert_int_equal(run_until(&table, idle, HAPPENED_WARP).kind, KIND_SAUCER);
    assert_int_equal(table.game.ticks, SECONDS(24));
    table_close(&table);
}

TEST(later_laps_are_faster_with_more_mines_and_dearer_blows) {
    for (int lap = 0; lap < 5; lap++) {
        Table table = table_at_sector(1, 2 + 10 * lap);
        const double pace = 1.16 + 1.6 * lap;
        const Entity *rock = newest(&table, KIND_ROCK);
        assert_near(vec2_length(motion_of(&table, rock->id).velocity), ROCK_SPEED * pace,
                    0.3 * ROCK_SPEED * pace);
        assert_int_equal(count_of(&table, KIND_MINE), lap);
        assert_near(game_blow_cost(&table.game), 0.1 * pace, 1e-9);
        table_close(&table);
    }
}

TEST(every_sector_places_all_that_it_holds_clear_of_everything) {
    const int sectors = sector_count();
    assert_int_equal(sectors, 10);
    for (int index = 0; index < sectors; index++) {
        const SectorPlan plan = sector_at(index);
        for (uint64_t seed = 0; seed < 40; seed++) {
            Table table = table_at_sector(seed, sectors + index + 1); // the second lap is fuller
            assert_int_equal(count_of(&table, KIND_ROCK) + table.game.sector.reserve,
                             sector_at(plan.boss > 0 ? index : sectors - 2).rocks);
            assert_int_equal(count_of(&table, KIND_STEEL), plan.steel);
            assert_int_equal(count_of(&table, KIND_EXPLOSIVE), plan.explosives);
            assert_int_equal(count_of(&table, KIND_MINE), plan.mines + 1);
            assert_int_equal(count_of(&table, KIND_WELL), plan.wells);
            assert_int_equal(count_of(&table, KIND_BOSS), index == sectors - 1);
            assert_true(table.game.sector.caption.title[0]);
            assert_nothing_overlaps(&table);
            table_close(&table);
        }
    }
}

enum { STEP = 10, COLUMNS = 128, ROWS = 68 };

// Whether a shielded ship fits at each point of a lattice.
typedef struct Chart {
    bool open[COLUMNS * ROWS];
} Chart;

// Closes every point that can be flown to from this one, without crossing the arena's edge.
static void flood(Chart *chart, int start) {
    ARRAY(int) waiting = {0};
    array_push(&waiting, start);
    while (waiting.count) {
        const int at = waiting.items[--waiting.count];
        if (at >= 0 && at < COLUMNS * ROWS && chart->open[at]) {
            chart->open[at] = false;
            array_push(&waiting, at - COLUMNS);
            array_push(&waiting, at + COLUMNS);
            array_push(&waiting, at - (at % COLUMNS > 0));
            array_push(&waiting, at + (at % COLUMNS < COLUMNS - 1));
        }
    }
    array_free(&waiting);
}

TEST(no_sector_has_a_closed_pocket) {
    for (int sector = 1; sector <= sector_count(); sector++) {
        Table table = table_at_sector(1, sector);
        assert_near(carom_world_def(table.game.world).size.x, STEP * COLUMNS, 0);
        assert_near(carom_world_def(table.game.world).size.y, STEP * ROWS, 0);
        Chart chart;
        for (int at = 0; at < COLUMNS * ROWS; at++) {
            const div_t place = div(at, COLUMNS);
            const Mover ball = {shape_circle(SHIELD_RADIUS),
                                {.position = {STEP * place.rem, STEP * place.quot}}};
            chart.open[at] = physics_has_room(table.game.world, &ball, 0, ~(unsigned)GROUP_SCENERY);
        }
        const Vec2 spawn = table.game.sector.spawn;
        flood(&chart, (int)spawn.y / STEP * COLUMNS + (int)spawn.x / STEP);
        assert_null(memchr(chart.open, true, sizeof chart.open));
        table_close(&table);
    }
}

RUN_TESTS(CASE(each_sector_has_more_rocks_than_the_last_until_the_boss),
          CASE(the_reserve_comes_in_as_room_is_made_and_the_sector_waits_for_it),
          CASE(the_last_rocks_crumble_for_no_points_ten_seconds_after_they_are_few),
          CASE(the_first_sector_has_walls_and_obstacles_and_the_second_wraps),
          CASE(a_new_sector_keeps_the_world_and_its_options),
          CASE(a_saucer_comes_when_a_sector_drags_on),
          CASE(later_laps_are_faster_with_more_mines_and_dearer_blows),
          CASE(every_sector_places_all_that_it_holds_clear_of_everything),
          CASE(no_sector_has_a_closed_pocket))
