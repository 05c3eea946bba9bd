// Waves, their sectors and their lessons.

#include "game/chain.h"
#include "game/sector.h"
#include "game/table.h"

static void remove_rocks(Table *table) {
    ARRAY_EACH (Entity, entity, &table->game.entities) {
        if (entity->kind == KIND_ROCK || entity->kind == KIND_EXPLOSIVE) {
            entity->lifetime = entity->age + 1;
        }
    }
}

TEST(waves_have_4_6_8_10_and_then_11_rocks) {
    static const int rocks[] = {4, 6, 8, 10, 11, 11};
    Table table = table_at_wave(1, 1);
    for (int wave = 1; wave <= (int)COUNT_OF(rocks); wave++) {
        assert_int_equal(table.game.wave.number, wave);
        assert_int_equal(count_of(&table, KIND_ROCK), rocks[wave - 1]);
        remove_rocks(&table);
        run_until(&table, idle, HAPPENED_WAVE_CLEAR);
        run(&table, (GameInput){.choice = 1}, WAVE_PAUSE + 1);
    }
    table_close(&table);
}

TEST(the_first_sector_has_walls_and_obstacles_and_the_second_wraps) {
    Table table = table_at_wave(1, 1);
    assert_int_equal(carom_world_def(table.game.world).edges, CAROM_WALLS);
    assert_int_equal(carom_body_count(table.game.world) - table.game.entities.count, 4);
    wave_begin(&table.game, 2);
    assert_int_equal(carom_world_def(table.game.world).edges, CAROM_WRAP);
    table_close(&table);
}

TEST(a_new_sector_keeps_the_world_and_its_options) {
    Table table = table_at_wave(1, 1);
    const carom_World *world = table.game.world;
    set_resolver(&table, CAROM_REWIND);
    wave_begin(&table.game, 2);
    assert_ptr_equal(table.game.world, world);
    assert_int_equal(carom_world_options(world).resolver, CAROM_REWIND);
    table_close(&table);
}

TEST(the_bonus_falls_by_20_a_second_and_never_below_zero) {
    static const int seconds[] = {10, 50};
    static const int bonus[] = {600, 0};
    for (size_t i = 0; i < COUNT_OF(seconds); i++) {
        Table table = table_at_wave(1, 1);
        table.game.ship.grace = table.game.wave.saucer_due = SECONDS(60);
        run(&table, idle, SECONDS(seconds[i]));
        remove_rocks(&table);
        const int64_t before = table.game.score;
        run_until(&table, idle, HAPPENED_WAVE_CLEAR);
        assert_int_equal(table.game.score - before, bonus[i]);
        table_close(&table);
    }
}

TEST(a_saucer_comes_when_a_wave_drags_on) {
    Table table = table_at_wave(1, 1);
    table.game.ship.grace = SECONDS(60);
    assert_int_equal(run_until(&table, idle, HAPPENED_WARP).kind, KIND_SAUCER);
    assert_int_equal(table.game.ticks, SECONDS(24));
    assert_int_equal(newest(&table, KIND_SAUCER)->variant, SIZE_LARGE);
    table_close(&table);
}

TEST(later_waves_are_faster_with_more_mines_dearer_blows_and_shorter_caroms) {
    for (int lap = 0; lap < 6; lap++) {
        Table table = table_at_wave(1, 1 + 9 * lap);
        const double pace = 1 + 1.08 * lap;
        Entity *rock = newest(&table, KIND_ROCK);
        assert_near(vec2_length(motion_of(&table, rock->id).velocity), 62 * pace, 0.3 * 62 * pace);
        assert_int_equal(count_of(&table, KIND_MINE), lap);
        assert_near(game_blow_cost(&table.game), 0.1 * pace, 1e-9);
        chain_make_live(&table.game, rock);
        assert_near(rock->carom.ticks, SECONDS(4) / pace, 1);
        table_close(&table);
    }
}

TEST(each_lesson_gives_way_when_it_is_learnt) {
    Table table = table_open();
    assert_int_equal(game_lesson(&table.game), LESSON_FLY);
    run(&table, (GameInput){.thrust = true}, 1);
    assert_int_equal(game_lesson(&table.game), LESSON_FIRE);
    run(&table, firing, 1);
    run(&table, idle, SECONDS(1));
    assert_int_equal(game_lesson(&table.game), LESSON_RAM);
    put_ball(&table, KIND_STEEL, 0, 600, 500);
    run_until(&table, (GameInput){.thrust = true, .shield = true}, HAPPENED_LIVE);
    assert_int_equal(game_lesson(&table.game), LESSON_NONE);
    table.game.wave.number = 2;
    assert_int_equal(game_lesson(&table.game), LESSON_PUSH);
    fire_once_until(&table, HAPPENED_SPARK);
    assert_int_equal(game_lesson(&table.game), LESSON_NONE);
    table_close(&table);
}

TEST(a_lesson_that_is_ignored_gives_way_in_time) {
    Table table = table_open();
    run(&table, idle, SECONDS(14));
    assert_int_equal(game_lesson(&table.game), LESSON_FIRE);
    run(&table, idle, SECONDS(28));
    assert_int_equal(game_lesson(&table.game), LESSON_NONE);
    table_close(&table);
}

TEST(every_sector_places_all_that_it_holds_clear_of_everything) {
    static const Kind kinds[] = {KIND_STEEL, KIND_EXPLOSIVE, KIND_MINE, KIND_WELL};
    static const int counts[][4] = {{0, 0, 0, 0}, {3, 0, 0, 0}, {2, 1, 0, 0},
                                    {3, 2, 0, 0}, {2, 0, 0, 2}, {2, 0, 4, 0},
                                    {3, 2, 1, 0}, {3, 2, 0, 1}, {4, 3, 3, 0}};
    const int sectors = sector_count();
    assert_int_equal(sectors, COUNT_OF(counts));
    for (int sector = 0; sector < (int)COUNT_OF(counts); sector++) {
        for (uint64_t seed = 0; seed < 40; seed++) {
            Table table = table_at_wave(seed, sectors + sector + 1); // the second lap is fuller
            assert_int_equal(count_of(&table, KIND_ROCK), 11);
            for (size_t i = 0; i < COUNT_OF(kinds); i++) {
                assert_int_equal(count_of(&table, kinds[i]),
                                 counts[sector][i] + (kinds[i] == KIND_MINE));
            }
            assert_true(table.game.wave.caption.title[0]);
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
    for (int wave = 1; wave <= sector_count(); wave++) {
        Table table = table_at_wave(1, wave);
        assert_near(carom_world_def(table.game.world).size.x, STEP * COLUMNS, 0);
        assert_near(carom_world_def(table.game.world).size.y, STEP * ROWS, 0);
        Chart chart;
        for (int at = 0; at < COLUMNS * ROWS; at++) {
            const div_t place = div(at, COLUMNS);
            const Mover ball = {shape_circle(SHIELD_RADIUS),
                                {.position = {STEP * place.rem, STEP * place.quot}}};
            chart.open[at] = physics_has_room(table.game.world, &ball, 0, ~(unsigned)GROUP_SCENERY);
        }
        const Vec2 spawn = table.game.wave.spawn;
        flood(&chart, (int)spawn.y / STEP * COLUMNS + (int)spawn.x / STEP);
        assert_null(memchr(chart.open, true, sizeof chart.open));
        table_close(&table);
    }
}

RUN_TESTS(CASE(waves_have_4_6_8_10_and_then_11_rocks),
          CASE(the_first_sector_has_walls_and_obstacles_and_the_second_wraps),
          CASE(a_new_sector_keeps_the_world_and_its_options),
          CASE(the_bonus_falls_by_20_a_second_and_never_below_zero),
          CASE(a_saucer_comes_when_a_wave_drags_on),
          CASE(later_waves_are_faster_with_more_mines_dearer_blows_and_shorter_caroms),
          CASE(each_lesson_gives_way_when_it_is_learnt),
          CASE(a_lesson_that_is_ignored_gives_way_in_time),
          CASE(every_sector_places_all_that_it_holds_clear_of_everything),
          CASE(no_sector_has_a_closed_pocket))
