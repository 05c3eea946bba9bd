// The grid passes over bodies that ignore each other, and loses no pair of those that do not.

#include "base/random.h"
#include "base/trig.h"
#include "support/worlds.h"

static carom_World *open_world(carom_Edges edges, size_t method) {
    carom_World *world =
        must(carom_world_create(&(carom_WorldDef){.size = {200, 200}, .edges = edges}, NULL));
    test_set_options(world, (carom_Options){.broad = carom_broad_method(method)});
    return world;
}

static void add_burst(carom_World *world, int count, const carom_Filter teams[2]) {
    Random random = {1};
    for (int i = 0; i < count; i++) {
        test_add(world, (carom_Body){.shape.radius = 2,
                                     .motion = {{100, 100}, random_vector(&random, 200, 300), 0, 0},
                                     .filter = teams[i % 2]});
    }
}

// One team; and two that are mixed together, where each ignores both.
static const carom_Filter bursts[][2] = {{{1, 1}, {1, 1}}, {{1, 3}, {2, 3}}};

TEST(a_burst_takes_a_few_checks_a_bullet_all_the_way_to_the_edges) {
    enum { BULLETS = 4000, TICKS = 30, CHECKS_PER_BULLET = 40 };
    for (size_t i = 0; i < 2 * COUNT_OF(bursts); i++) {
        carom_World *world = open_world(i % 2 ? CAROM_WRAP : CAROM_WALLS, 0);
        add_burst(world, BULLETS, bursts[i / 2]);
        for (int tick = 0; tick < TICKS; tick++) {
            assert_true(carom_step(world, 1.0 / 60, NULL));
            assert_in_range(carom_world_stats(world).checks, 0, BULLETS * CHECKS_PER_BULLET);
        }
        carom_world_destroy(world);
    }
}

// Half way through each tick, one bullet changes to a team that the rest can hit. Returns the
// impacts.
static uint64_t run_with_turncoats(carom_World *world, const carom_Filter teams[2]) {
    add_burst(world, 300, teams);
    for (int i = 0; i < 12; i++) {
        const Vec2 place = vec2_step((Vec2){100, 100}, trig_heading(30 * i), 14);
        test_add(world, (carom_Body){.shape.radius = 3, .motion.position = place, .mass = 1000});
    }
    uint64_t impacts = 0;
    for (carom_Id tick = 1; tick <= 12; tick++) {
        test_step_to(world, 1.0 / 60, 1.0 / 120);
        carom_Body body = test_body(world, 20 * tick);
        body.filter = (carom_Filter){4, 0};
        test_set(world, body);
        assert_int_equal(carom_step_until(world, (carom_Until){.time = 1}, NULL), CAROM_AT_END);
        impacts += carom_impacts(world).count;
    }
    return impacts;
}

TEST(what_a_burst_does_not_ignore_is_hit_as_under_brute_force) {
    for (size_t i = 0; i < COUNT_OF(bursts); i++) {
        carom_World *grid = open_world(CAROM_WALLS, 0);
        carom_World *brute = open_world(CAROM_WALLS, 1);
        const uint64_t impacts = run_with_turncoats(grid, bursts[i]);
        assert_true(impacts > 300);
        assert_int_equal(impacts, run_with_turncoats(brute, bursts[i]));
        assert_int_equal(carom_world_hash(grid), carom_world_hash(brute));
        carom_world_destroy(grid);
        carom_world_destroy(brute);
    }
}

RUN_TESTS(CASE(a_burst_takes_a_few_checks_a_bullet_all_the_way_to_the_edges),
          CASE(what_a_burst_does_not_ignore_is_hit_as_under_brute_force))
