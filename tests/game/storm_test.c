#include "game/autopilot.h"
#include "game/modes/storm/lightning.h"
#include "game/modes/storm/sea.h"
#include "game/rules/score.h"
#include "table.h"

static const Vec2 middle = {640, 340};

static Table storm(uint64_t seed) {
    Table table = {0};
    game_start(&table.game, &storm_mode, seed);
    return table;
}

// The ship alone, unshielded and facing +x, until the next rock arrives.
static Table open_sea(Vec2 ship) {
    Table table = storm(1);
    ARRAY_EACH (Entity, entity, &table.game.entities) {
        if (entity->kind != KIND_SHIP) {
            entity_remove(&table.game, entity);
        }
    }
    entity_compact(&table.game);
    table.game.ships[0].grace = 0;
    set_motion(&table, table.game.ships[0].id, (Motion){.position = ship});
    return table;
}

typedef struct Patch {
    int pebbles;
    double mean_speed;
} Patch;

static Patch ring_of(const Table *table, Vec2 centre, double inner, double outer) {
    Patch patch = {0};
    for (carom_Id id = 1; id <= SEA_PEBBLES; id++) {
        const Motion motion = motion_of(table, id);
        const double distance = vec2_distance(motion.position, centre);
        if (distance >= inner && distance < outer) {
            patch.mean_speed += (vec2_length(motion.velocity) - patch.mean_speed) / ++patch.pebbles;
        }
    }
    return patch;
}

static void fly(Table *table, int ticks) {
    for (int i = 0; i < ticks; i++) {
        run(table, autopilot_input(&table->game, STYLE_CAROM), 1);
    }
}

static void skip_to(Table *table, int seconds) {
    table->game.ticks = (uint64_t)SECONDS(seconds);
    table->game.sector.number = 1 + seconds / 30;
    table->game.sector.ticks = SECONDS(seconds % 30);
}

TEST(over_8000_pebbles_collide_and_none_overlaps_anything) {
    Table table = storm(20270131);
    assert_true(ring_of(&table, middle, 0, INFINITY).pebbles >= 8000);
    assert_nothing_overlaps(&table);
    fly(&table, SECONDS(1));
    assert_true(carom_impacts(table.game.world).count > 20);
    assert_true(table.happened[HAPPENED_BOUNCE] < 20); // pebbles make no noise
    assert_nothing_overlaps(&table);
    table_close(&table);
}

static int pebbles_on_course(const Table *table) {
    int pebbles = 0;
    for (int x = 350; x <= 410; x += 20) {
        pebbles += ring_of(table, (Vec2){x, 340}, 0, 10).pebbles;
    }
    return pebbles;
}

TEST(a_bare_ship_ploughs_a_wake_unharmed) {
    Table table = open_sea((Vec2){300, 340});
    const int before = pebbles_on_course(&table);
    set_velocity(&table, table.game.ships[0].id, (Vec2){400, 0});
    run(&table, idle, MILLISECONDS(350));
    assert_true(2 * pebbles_on_course(&table) < before);
    assert_int_equal(table.happened[HAPPENED_DEATH], 0);
    table_close(&table);
}

TEST(a_blast_sends_a_front_far_beyond_the_pebbles_that_it_threw) {
    Table table = open_sea((Vec2){60, 60});
    const Patch calm = ring_of(&table, middle, 130, 170);
    game_announce(&table.game, (GameEvent){.what = HAPPENED_BLAST, .point = middle});
    run(&table, idle, 2);
    assert_at_most(ring_of(&table, middle, 130, 170).mean_speed, 1.2 * calm.mean_speed);
    run(&table, idle, MILLISECONDS(330));
    const Patch front = ring_of(&table, middle, 130, 170);
    assert_true(front.mean_speed > 3 * calm.mean_speed && front.pebbles > calm.pebbles);
    assert_at_most(ring_of(&table, middle, 280, 330).mean_speed, 1.2 * calm.mean_speed);
    table_close(&table);
}

TEST(lightning_wrecks_a_bare_ship_for_a_tenth_of_the_score) {
    Table table = open_sea(middle);
    table.game.ships[0].shield = 0;
    table.game.score = table.game.ships[0].score = 5000;
    storm_state(&table.game)->lightning = (Lightning){middle, 2};
    run(&table, idle, 3);
    assert_int_equal(table.happened[HAPPENED_DEATH], 1);
    assert_int_equal(table.game.score, 4500);
    run(&table, idle, RESPAWN_DELAY + SECONDS(1));
    assert_true(table.game.ships[0].id && !game_is_over(&table.game));
    table_close(&table);
}

TEST(the_stats_count_the_last_tick_and_the_points_that_a_wreck_took) {
    Table table = open_sea(middle);
    table.game.ticks = table.game.stats.ticks = (uint64_t)storm_mode.ticks - 5;
    score_award(&table.game, players_only(0), 5000);
    run(&table, idle, 1);
    ship_kill(&table.game, table.game.ships, (Death){0});
    run(&table, idle, 10);
    assert_int_equal(table.game.score, 4500);
    assert_int_equal(table.game.stats.points, 5000);
    assert_int_equal(table.game.stats.ticks, SECONDS(180));
    table_close(&table);
}

TEST(the_autopilot_catches_lightning_on_its_shield_and_rocks_fly_live) {
    Table table = open_sea(middle);
    const carom_Id rock = put_target(&table, middle.x + 150, middle.y);
    storm_state(&table.game)->lightning = (Lightning){middle, 5};
    fly(&table, 6);
    assert_int_equal(table.happened[HAPPENED_DEATH], 0);
    assert_true(entity_of(&table, rock)->carom.ticks && motion_of(&table, rock).velocity.x > 200);
    table_close(&table);
}

TEST(the_third_spell_brings_lightning_with_a_warning) {
    Table table = storm(2);
    skip_to(&table, 59);
    run(&table, idle, SECONDS(1) - 1);
    assert_int_equal(storm_state(&table.game)->lightning.tick, 0);
    run(&table, idle, 1);
    assert_int_equal(table.game.sector.number, 3);
    assert_int_equal(storm_state(&table.game)->lightning.tick,
                     table.game.ticks + LIGHTNING_WARNING);
    table_close(&table);
}

TEST(it_ends_at_three_minutes_and_the_score_then_stands) {
    Table table = storm(3);
    skip_to(&table, 179);
    table.game.score = 1000;
    fly(&table, SECONDS(1) - 1);
    assert_false(game_is_over(&table.game));
    fly(&table, 1);
    assert_true(game_is_over(&table.game));
    const int64_t score = table.game.score;
    fly(&table, SECONDS(1));
    assert_int_equal(table.game.score, score);
    table_close(&table);
}

TEST(every_broad_phase_gives_the_same_storm) {
    uint64_t first = 0;
    for (size_t i = 0; carom_broad_method(i); i++) {
        Table table = storm(4);
        test_set_options(table.game.world, (carom_Options){.broad = carom_broad_method(i)});
        game_announce(&table.game, (GameEvent){.what = HAPPENED_BLAST, .point = middle});
        fly(&table, 6);
        first = i ? first : game_hash(&table.game);
        assert_int_equal(game_hash(&table.game), first);
        table_close(&table);
    }
}

TEST(a_copy_without_pebbles_is_nearly_true) {
    Table table = open_sea((Vec2){300, 340});
    Table copy = {0};
    set_velocity(&table, table.game.ships[0].id, (Vec2){400, 0});
    run(&table, shielding, 1);
    game_copy_simplified(&copy.game, &table.game);
    assert_int_equal(carom_body_count(copy.game.world), 1);
    run(&table, shielding, MILLISECONDS(350));
    run(&copy, shielding, MILLISECONDS(350));
    assert_at_most(vec2_distance(ship_of(&table).position, ship_of(&copy).position), 2);
    table_close(&table);
    table_close(&copy);
}

RUN_TESTS(CASE(the_stats_count_the_last_tick_and_the_points_that_a_wreck_took),
          CASE(over_8000_pebbles_collide_and_none_overlaps_anything),
          CASE(a_bare_ship_ploughs_a_wake_unharmed),
          CASE(a_blast_sends_a_front_far_beyond_the_pebbles_that_it_threw),
          CASE(lightning_wrecks_a_bare_ship_for_a_tenth_of_the_score),
          CASE(the_autopilot_catches_lightning_on_its_shield_and_rocks_fly_live),
          CASE(the_third_spell_brings_lightning_with_a_warning),
          CASE(it_ends_at_three_minutes_and_the_score_then_stands),
          CASE(every_broad_phase_gives_the_same_storm), CASE(a_copy_without_pebbles_is_nearly_true))
