// Sectors and their sectors.

#include "game/modes/run/sector_plan.h"
#include "game/table.h"

TEST(each_sector_has_more_rocks_than_the_last_until_the_boss) {
    int before = LAST_ROCKS;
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
    table.game.ships[0].grace = SECONDS(60);
    assert_int_equal(game_rocks_left(&table.game), 7);
    run(&table, idle, SECONDS(10));
    assert_int_equal(count_of(&table, KIND_ROCK), FIRST_AT_ONCE - 1);
    assert_int_equal(game_rocks_left(&table.game), 7);
    table_close(&table);
}

TEST(the_blow_that_leaves_a_few_small_rocks_clears_the_sector_and_a_ring_breaks_them) {
    Table table = table_open();
    table.game.sector.last_rocks = LAST_ROCKS;
    table.game.entities.items[0].variant = SIZE_SMALL; // the one in the corner
    set_motion(&table, table.game.entities.items[0].id, (Motion){.position = {2000, 500}});
    put_target(&table, 700, 500);
    for (int i = 1; i < LAST_ROCKS; i++) {
        put_target(&table, 700, 500 + 200.0 * i);
    }
    run(&table, idle, SECONDS(1));
    assert_int_equal(table.game.sector.clear_ticks, 0);
    fire_once_until(&table, HAPPENED_SECTOR_CLEAR);
    const int64_t each = table.game.score;
    run(&table, idle, SECONDS(300) / SWEEP_SPEED);
    assert_int_equal(count_of(&table, KIND_ROCK), LAST_ROCKS - 1);
    run(&table, idle, SECONDS(1200) / SWEEP_SPEED);
    assert_int_equal(count_of(&table, KIND_ROCK), 0);
    assert_int_equal(table.game.score, each * (LAST_ROCKS + 1));
    table_close(&table);
}

TEST(a_bumper_kicks_gold_and_nothing_else) {
    for (int live = 0; live < 2; live++) {
        Table table = table_open();
        table.game.sector.kick = 680;
        physics_add(table.game.world, (carom_Body){.type = CAROM_STATIC,
                                                   .shape = shape_circle(40),
                                                   .motion.position = {1100, 500}});
        const carom_Id steel = put_steel(&table, 1000, 500);
        set_velocity(&table, steel, (Vec2){300, 0});
        if (live) {
            chain_make_live(&table.game, entity_of(&table, steel), players_only(0));
        }
        run_until(&table, idle, HAPPENED_BOUNCE);
        assert_near(motion_of(&table, steel).velocity.x, live ? -680 : -270, live ? 1e-6 : 30);
        table_close(&table);
    }
}

TEST(under_gravity_only_gold_falls_and_only_until_it_cools) {
    Table table = table_open();
    table.game.sector.gravity = 400;
    const carom_Id gold = put_cue_ball(&table, (Vec2){1000, 1000}, (Vec2){100, 0});
    const carom_Id cold = put_steel(&table, 2000, 500);
    run(&table, firing, SECONDS(1) / 2);
    assert_near(motion_of(&table, gold).position.y, 1050, 1);
    assert_near(motion_of(&table, cold).position.y, 500, 0);
    assert_near(motion_of(&table, newest(&table, KIND_SHOT)->id).position.y, 500, 0);
    assert_near(ship_of(&table).position.y, 500, 0);
    run(&table, idle, SECONDS(5));
    assert_at_most(vec2_length(motion_of(&table, gold).velocity), STEEL_CRUISE + 1);
    table_close(&table);
}

// Nothing can be pinned, and so nothing can stop a part or shoot out from under it.
TEST(moving_scenery_keeps_a_large_rock_away_from_all_other_scenery) {
    int checked = 0;
    for (int index = 0; index < sector_count(); index++) {
        const SectorPlan plan = sector_at(index);
        carom_World *world = sector_scenery(&plan).world;
        for (int step = 0; step < 200; step++) {
            for (carom_Id id = 0; (id = carom_body_next(world, id));) {
                const carom_Body body = physics_get(world, id);
                const carom_Probe probe = {.shape = body.shape,
                                           .position = body.motion.position,
                                           .angle = body.motion.angle,
                                           .skip = id};
                if (body.type == CAROM_KINEMATIC) {
                    IdList near = physics_overlapping(world, &probe, 2.2 * ROCK_RADIUS);
                    assert_int_equal(near.count, 0);
                    array_free(&near);
                    checked++;
                }
            }
            assert_true(carom_step(world, 0.2, NULL));
        }
        carom_world_destroy(world);
    }
    assert_true(checked > 0);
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
    table.game.ships[0].grace = SECONDS(60);
    assert_int_equal(run_until(&table, idle, HAPPENED_WARP).kind, KIND_SAUCER);
    assert_int_equal(table.game.ticks, SECONDS(24));
    table_close(&table);
}

TEST(later_laps_are_faster_with_more_mines) {
    for (int lap = 0; lap < 5; lap++) {
        Table table = table_at_sector(1, 2 + 10 * lap);
        const double pace = real_min(1.34 + 2.4 * lap, TOP_PACE);
        const Entity *rock = newest(&table, KIND_ROCK);
        assert_near(vec2_length(motion_of(&table, rock->id).velocity), ROCK_SPEED * pace,
                    0.3 * ROCK_SPEED * pace);
        assert_int_equal(count_of(&table, KIND_MINE), 2 * lap);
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
            assert_int_equal(count_of(&table, KIND_MINE), plan.mines + 2);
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
          CASE(the_blow_that_leaves_a_few_small_rocks_clears_the_sector_and_a_ring_breaks_them),
          CASE(a_bumper_kicks_gold_and_nothing_else),
          CASE(under_gravity_only_gold_falls_and_only_until_it_cools),
          CASE(moving_scenery_keeps_a_large_rock_away_from_all_other_scenery),
          CASE(the_first_sector_has_walls_and_obstacles_and_the_second_wraps),
          CASE(a_new_sector_keeps_the_world_and_its_options),
          CASE(a_saucer_comes_when_a_sector_drags_on), CASE(later_laps_are_faster_with_more_mines),
          CASE(every_sector_places_all_that_it_holds_clear_of_everything),
          CASE(no_sector_has_a_closed_pocket))
