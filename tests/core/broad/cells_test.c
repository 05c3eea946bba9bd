// The textbook grid makes the checks that the textbook counts.

#include "base/random.h"
#include "support/rig.h"

#include <carom/debug.h>

#define FIFTY "arena w=%d h=%d\nswarm count=50 r=%d speed=30 speed_max=70 jitter=0.6"

static const carom_BroadMethod *cells(void) {
    const carom_BroadMethod *method = carom_broad_method(5);
    assert_string_equal(method ? method->name : "", "cells");
    return method;
}

// Only its counts may be read.
static carom_Search search(const carom_BroadMethod *method, carom_Aabbs boxes, double cell) {
    carom_Broad *broad = must(carom_broad_create(method, NULL, NULL));
    carom_Search found;
    assert_true(carom_broad_search(broad, &(carom_SearchDef){.boxes = boxes, .cell_size = cell},
                                   &found, NULL));
    carom_broad_destroy(broad);
    return found;
}

static double checks_of_fifty(int width, int height, int radius, double cell) {
    Rig rig = rig_open(FIFTY, width, height, radius);
    test_set_options(rig.world, (carom_Options){.broad = cells(), .cell_size = cell});
    rig_run(&rig, 1e6, 1); // too brief for an impact, which would add a search
    const uint64_t checks = carom_world_stats(rig.world).checks;
    rig_close(&rig);
    return (double)checks;
}

TEST(fifty_circles_take_half_the_checks_in_twice_the_cells) {
    assert_near(checks_of_fifty(800, 800, 8, 800), 1225, 0);
    assert_near(checks_of_fifty(1600, 800, 8, 800), 600, 60);
    assert_near(checks_of_fifty(800, 800, 8, 400), 300, 60);
}

// Square cells cannot share its 800 by 600 px equally, and its large circles often lie in two.
TEST(the_scene_fifty_takes_a_few_more) {
    assert_near(checks_of_fifty(800, 600, 18, 800), 1225, 0);
    assert_between(checks_of_fifty(800, 600, 18, 600), 600, 900);
    assert_between(checks_of_fifty(800, 600, 18, 400), 300, 450);
}

TEST(a_pair_is_checked_in_each_cell_that_it_shares_and_reported_once) {
    const carom_Aabb boxes[] = {{90, 90, 110, 110}, {95, 95, 115, 115}, {150, 150, 160, 160}};
    const carom_Search found = search(cells(), (carom_Aabbs){boxes, COUNT_OF(boxes)}, 100);
    assert_int_equal(found.checks, 1 + 1 + 1 + 3);
    assert_int_equal(found.pairs.count, 1);
}

TEST(cells_start_at_the_corner_of_the_arena_not_at_the_bodies) {
    const carom_Aabb boxes[] = {{80, 10, 90, 20}, {110, 10, 120, 20}};
    assert_int_equal(search(cells(), (carom_Aabbs){boxes, 2}, 100).checks, 0);
    assert_int_equal(search(cells(), (carom_Aabbs){boxes, 2}, 125).checks, 1);
}

TEST(bodies_that_poke_out_of_the_arena_add_no_cells) {
    Rig rig = rig_open("arena w=100 h=100\ncircle x=90 y=20 r=10 vy=1\ncircle x=90 y=70 r=10 vy=1");
    test_set_options(rig.world, (carom_Options){.broad = cells(), .cell_size = 100});
    rig_run(&rig, 60, 1);
    assert_int_equal(carom_world_stats(rig.world).checks, 1);
    rig_close(&rig);
}

TEST(tiny_cells_and_huge_bodies_stay_within_bounded_memory) {
    static const double sides[] = {1e-300, 1e-3, 1, 0, 1e7};
    Random random = {1};
    carom_Aabb boxes[500] = {{-1e6F, -1e6F, 1e6F, 1e6F}, {0, 0, 1e6F, 1}};
    for (size_t i = 2; i < COUNT_OF(boxes); i++) {
        const Vec2 at = random_point(&random, (Vec2){900, 900});
        boxes[i] = (carom_Aabb){(float)at.x, (float)at.y, (float)at.x + 20, (float)at.y + 20};
    }
    for (size_t i = 0; i < 2 * COUNT_OF(sides); i++) {
        const size_t skipped = i % 2 * 2;
        const carom_Aabbs some = {boxes + skipped, COUNT_OF(boxes) - skipped};
        const carom_Search found = search(cells(), some, sides[i / 2]);
        assert_in_range(found.bytes, 1, 1U << 20U);
        assert_at_least(found.cell_size, sides[i / 2]);
        assert_int_equal(found.signature, search(carom_broad_method(1), some, 0).signature);
    }
}

static uint64_t hash_under(carom_Options options, int seed) {
    Rig rig = rig_busy(seed);
    test_set_options(rig.world, options);
    rig_run(&rig, 30, 40);
    const uint64_t hash = carom_world_hash(rig.world);
    rig_close(&rig);
    return hash;
}

TEST(the_size_of_the_cells_never_changes_a_result) {
    static const double sides[] = {0.01, 7, 100, 400};
    for (int seed = 1; seed <= 2; seed++) {
        const uint64_t hash = hash_under((carom_Options){0}, seed);
        for (size_t i = 0; i < COUNT_OF(sides); i++) {
            const carom_Options options = {.broad = cells(), .cell_size = sides[i]};
            assert_int_equal(hash_under(options, seed), hash);
        }
    }
}

RUN_TESTS(CASE(fifty_circles_take_half_the_checks_in_twice_the_cells),
          CASE(the_scene_fifty_takes_a_few_more),
          CASE(a_pair_is_checked_in_each_cell_that_it_shares_and_reported_once),
          CASE(cells_start_at_the_corner_of_the_arena_not_at_the_bodies),
          CASE(bodies_that_poke_out_of_the_arena_add_no_cells),
          CASE(tiny_cells_and_huge_bodies_stay_within_bounded_memory),
          CASE(the_size_of_the_cells_never_changes_a_result))
