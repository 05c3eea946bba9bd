// Which ticks run in regions, and which are left to the plain tick.

#include "support/gas.h"

static void run_backwards(void *calls, carom_Task task, void *argument, int count) {
    ++*(int *)calls;
    while (count-- > 0) {
        task(argument, count);
    }
}

TEST(regions_that_keep_failing_are_tried_ever_less_often) {
    carom_World *whole =
        gas((Gas){.across = 60, .speed = 300, .clear = rect_around((Vec2){540, 540}, 390)});
    const Shape slab = test_shape((carom_ShapeDef){.kind = CAROM_BOX, .size = {770, 770}});
    test_add(whole, (carom_Body){.shape = slab,
                                 .motion = {.position = {540, 540}, .velocity = {100, 100}}});
    carom_shape_release(slab);
    int calls = 0;
    int tries = 0;
    carom_World *world = in_regions(whole, (carom_Threads){2, run_backwards, &calls, {0}});
    for (int tick = 0; tick < 50; tick++) {
        calls = 0;
        assert_true(carom_step(whole, TICK, NULL) && carom_step(world, TICK, NULL));
        assert_same_tick(world, whole);
        tries += calls > 0 && carom_world_stats(world).regions == 0;
    }
    assert_in_range(tries, 2, 5);
    carom_world_destroy(world);
    carom_world_destroy(whole);
}

// Though no one region has too many pairs.
TEST(a_crowd_is_refused_as_by_the_plain_tick) {
    carom_World *world = gas((Gas){.across = 10});
    test_set_options(world, (carom_Options){.region_bodies = 800});
    for (int i = 0; i < 3000; i++) {
        test_add(world, ball(20 + 140 * (i % 2), 20, 5, 0, 0));
    }
    carom_Error error;
    assert_false(carom_step(world, TICK, &error));
    assert_int_equal(error.code, CAROM_ERROR_CROWDED);
    carom_world_destroy(world);
}

TEST(a_small_world_asks_for_no_thread_and_a_large_one_uses_the_callers) {
    for (int across = 100; across <= 500; across += 400) {
        carom_World *world = gas((Gas){.across = across, .speed = 100});
        carom_World *whole = test_copy(world);
        test_set_options(whole, (carom_Options){.region_bodies = UINT64_MAX});
        int calls = 0;
        assert_true(
            carom_world_set_threads(world, &(carom_Threads){4, run_backwards, &calls, {0}}, NULL));
        assert_true(carom_step(world, 3 * TICK, NULL) && carom_step(whole, 3 * TICK, NULL));
        assert_same_tick(world, whole);
        assert_int_equal(calls > 0, across > 100);
        assert_int_equal(carom_world_stats(whole).regions, 0);
        carom_world_destroy(world);
        carom_world_destroy(whole);
    }
}

TEST(a_world_with_many_bodies_in_a_sensor_runs_the_plain_tick) {
    for (int radius = 100; radius <= 500; radius += 400) {
        carom_World *world = gas((Gas){.across = 210, .speed = 100});
        test_add(world, (carom_Body){.type = CAROM_STATIC,
                                     .shape.radius = radius,
                                     .motion.position = {900, 900},
                                     .response = CAROM_SENSOR});
        assert_true(carom_world_set_threads(world, &(carom_Threads){.count = 2}, NULL));
        assert_true(carom_step(world, TICK, NULL) && carom_step(world, TICK, NULL));
        assert_int_equal(carom_world_stats(world).regions > 0, radius == 100);
        carom_world_destroy(world);
    }
}

TEST(only_a_tick_that_is_asked_for_all_at_once_runs_in_regions) {
    static const struct {
        carom_Until until;
        bool in_regions;
    } cases[] = {{{.time = TICK}, true},
                 {{.time = 1, .work = 1000000}, true},
                 {{.time = TICK / 2}, false},
                 {{.time = TICK, .impact = true}, false},
                 {{.time = TICK, .work = 100}, false},
                 {{.time = TICK, .work = 3000}, false}};
    carom_World *whole = gas((Gas){.across = 24, .speed = 600});
    carom_World *before = test_copy(whole);
    assert_true(carom_step(whole, TICK, NULL));
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        carom_World *world = in_regions(before, (carom_Threads){.count = 2});
        assert_true(carom_step_begin(world, TICK, NULL));
        assert_int_equal(carom_step_until(world, cases[i].until, NULL) == CAROM_AT_END,
                         cases[i].in_regions);
        assert_int_equal(carom_step_until(world, (carom_Until){.time = TICK}, NULL), CAROM_AT_END);
        assert_int_equal(carom_world_stats(world).regions > 0, cases[i].in_regions);
        assert_same_tick(world, whole);
        carom_world_destroy(world);
    }
    carom_world_destroy(whole);
    carom_world_destroy(before);
}

RUN_TESTS(CASE(regions_that_keep_failing_are_tried_ever_less_often),
          CASE(a_crowd_is_refused_as_by_the_plain_tick),
          CASE(a_small_world_asks_for_no_thread_and_a_large_one_uses_the_callers),
          CASE(a_world_with_many_bodies_in_a_sensor_runs_the_plain_tick),
          CASE(only_a_tick_that_is_asked_for_all_at_once_runs_in_regions))
