// Ticks that would cost too much: they end, or are refused.

#include "core/api/handle.h"
#include "core/step/budget.h"
#include "support/oracle.h"
#include "support/rig.h"

// Spending a whole budget takes seconds, so only the first test does.
static void begin_on_a_small_budget(Rig *rig, double seconds) {
    assert_true(carom_step_begin(rig->world, seconds, NULL));
    rig->world->stepper.tick.work_left /= 20;
}

static bool step_on_a_small_budget(Rig *rig, double seconds, Error *error) {
    begin_on_a_small_budget(rig, seconds);
    return carom_step_until(rig->world, (carom_Until){.time = seconds}, error) == CAROM_AT_END;
}

TEST(a_tick_with_too_many_impacts_ends_and_spares_bystanders) {
    Rig rig = rig_open("arena w=20.0001 h=600\ncircle x=10 y=100 r=10 vx=1000000\n"
                       "circle x=10 y=580 r=2 vy=36\n");
    rig_run(&rig, 1, 1);
    assert_int_equal(rig.jams, 1);
    assert_near(rig_motion(&rig, 2).position.y, 580, 1e-9);
    assert_near(rig_motion(&rig, 2).velocity.y, -36, 0);
    rig_close(&rig);
}

TEST(a_crowd_too_dense_to_pair_is_an_error) {
    Rig rig = rig_open("arena w=100 h=100\n");
    for (int i = 0; i < 3000; i++) {
        test_add(rig.world, (carom_Body){.shape = shape_circle(1), .motion.position = {50, 50}});
    }
    Error error;
    assert_false(carom_step(rig.world, 0.1, &error));
    assert_int_equal(error.code, CAROM_ERROR_CROWDED);
    assert_contains(error.text, "too crowded");
    rig_close(&rig);
}

// Rocks on one point: few enough pairs to list, but each is costly to test.
static Rig heap_of_rocks(int count) {
    Rig rig =
        rig_open("arena w=400 h=400\nswarm count=%d shape=rock r=5 speed=50 spin=90\n", count);
    for (carom_Id id = 1; id <= (carom_Id)count; id++) {
        Motion motion = rig_motion(&rig, id);
        motion.position = (Vec2){200, 200};
        rig_set_motion(&rig, id, motion);
    }
    return rig;
}

TEST(a_crowd_too_costly_to_test_is_an_error_and_moves_nothing) {
    Rig rig = heap_of_rocks(600);
    const uint64_t hash = carom_world_hash(rig.world);
    Error error;
    assert_false(step_on_a_small_budget(&rig, 0.1, &error));
    assert_int_equal(error.code, CAROM_ERROR_CROWDED);
    assert_contains(error.text, "too crowded");
    assert_int_equal(carom_world_hash(rig.world), hash);
    rig_close(&rig);
}

TEST(a_costly_crowd_is_held_early_and_spares_bystanders) {
    Rig rig = heap_of_rocks(100);
    const carom_Body ball = {.shape = shape_circle(2), .motion = {{5, 20}, {-60, 0}, 0, 0}};
    const carom_Id bystander = test_add(rig.world, ball);
    assert_true(step_on_a_small_budget(&rig, 0.1, NULL));
    assert_true(carom_world_stats(rig.world).jams > 0);
    assert_at_most((double)rig.world->stepper.work, 1.2 * WORK_PER_TICK / 20);
    assert_near(rig_motion(&rig, bystander).position.x, 5, 1e-12);
    assert_near(rig_motion(&rig, bystander).velocity.x, 60, 1e-12);
    rig_close(&rig);
}

TEST(large_polygons_do_not_creep_into_each_other_under_pressure) {
    Rig rig = rig_open(
        "arena w=30000 h=20000.0\n"
        "box w=1435.81 h=2059.04 angle=264.023 x=3000 y=10000 response=stop inertia=fixed\n"
        "polygon "
        "points=979.34:-145.95/803.66:1638.56/-264.06:1087.80/-2125.40:329.12/-252.86:-653.36/"
        "1079.27:-1893.57 x=8000 y=10000 vx=-3000 spin=16.0831 mass=9.65644e+08\n");
    for (int tick = 0; tick < 16; tick++) {
        assert_true(step_on_a_small_budget(&rig, 0.1, NULL));
        assert_at_most(oracle_worst_overlap(rig.world), 5.1e-3);
    }
    rig_close(&rig);
}

// The budget is part of the tick, so neither a stop nor a copy may get a body more of it,
// though a copy leaves behind the box of the body that has vanished.
TEST(a_copy_is_jammed_at_the_same_impact) {
    Rig rig = rig_open("arena w=20.0001 h=600\ncircle x=10 y=100 r=10 vx=900000\n"
                       "circle x=10 y=111 r=2 vy=-1 response=vanish\n");
    Rig copy = {.world = test_copy(rig.world)};
    assert_true(step_on_a_small_budget(&rig, 0.1, NULL));
    begin_on_a_small_budget(&copy, 0.1);
    while (carom_step_until(copy.world, (carom_Until){.time = 1, .work = 500000}, NULL) ==
           CAROM_OUT_OF_WORK) {
        carom_World *next = test_copy(copy.world);
        rig_close(&copy);
        copy.world = next;
    }
    assert_int_equal(carom_world_stats(copy.world).jams, 1);
    assert_int_equal(carom_impacts(copy.world).count, carom_impacts(rig.world).count);
    assert_same_bodies(copy.world, rig.world);
    rig_close(&rig);
    rig_close(&copy);
}

TEST(setting_a_body_at_each_impact_does_not_keep_a_jam_going) {
    Rig rig = rig_open("arena w=20 h=600\ncircle x=10 y=100 r=10 vx=5\n");
    assert_true(carom_step_begin(rig.world, 1, NULL));
    while (carom_step_until(rig.world, (carom_Until){.time = 1, .impact = true}, NULL) ==
           CAROM_AT_IMPACT) {
        assert_at_most((double)carom_impacts(rig.world).count, 20000);
        test_set(rig.world, test_body(rig.world, 1));
    }
    assert_int_equal(carom_world_stats(rig.world).jams, 1);
    rig_close(&rig);
}

RUN_TESTS(CASE(a_tick_with_too_many_impacts_ends_and_spares_bystanders),
          CASE(a_crowd_too_dense_to_pair_is_an_error),
          CASE(a_crowd_too_costly_to_test_is_an_error_and_moves_nothing),
          CASE(a_costly_crowd_is_held_early_and_spares_bystanders),
          CASE(large_polygons_do_not_creep_into_each_other_under_pressure),
          CASE(a_copy_is_jammed_at_the_same_impact),
          CASE(setting_a_body_at_each_impact_does_not_keep_a_jam_going))
