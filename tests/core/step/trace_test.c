// Traces and statistics tell what a tick did, and change nothing.

#include "support/oracle.h"
#include "support/rig.h"

enum { VERDICTS = 31, EVERYTHING = 255 };

static size_t count_of(const carom_World *world, uint32_t kinds) {
    const carom_Trace trace = carom_world_trace(world);
    size_t count = 0;
    ARRAY_EACH (const carom_TraceEvent, event, &trace) {
        count += (event->kind & kinds) != 0;
    }
    return count;
}

static void check_impacts(const carom_World *world) {
    const carom_Trace trace = carom_world_trace(world);
    const carom_Impacts impacts = carom_impacts(world);
    assert_int_equal(count_of(world, CAROM_TRACE_IMPACT), impacts.count);
    const carom_Impact *impact = impacts.items;
    ARRAY_EACH (const carom_TraceEvent, event, &trace) {
        if (event->kind != CAROM_TRACE_IMPACT) {
            continue;
        }
        assert_true(event->a == impact->a && event->b == impact->b && event->time == impact->time);
        impact++;
        if (event->a) {
            const Mover *movers = event->movers;
            assert_near(oracle_gap(&movers[0], &movers[1]), 0, 1e-3);
            const Vec2 closing = vec2_sub(motion_velocity_at(&movers[0].motion, event->point),
                                          motion_velocity_at(&movers[1].motion, event->point));
            assert_true(vec2_dot(closing, event->normal) > 0);
        }
    }
}

TEST(a_trace_has_each_impact_and_a_verdict_on_each_candidate) {
    for (int seed = 0; seed < 4; seed++) {
        Rig plain = rig_busy(seed);
        Rig traced = rig_busy(seed);
        test_set_options(traced.world, (carom_Options){.trace = EVERYTHING});
        for (int tick = 0; tick < 5; tick++) {
            rig_run(&plain, 10, 1);
            rig_run(&traced, 10, 1);
            assert_int_equal(carom_world_trace(plain.world).count, 0);
            assert_int_equal(count_of(traced.world, VERDICTS),
                             carom_world_stats(traced.world).pairs);
            check_impacts(traced.world);
        }
        assert_true(traced.impacts > 20);
        assert_same_bodies(plain.world, traced.world);
        rig_close(&plain);
        rig_close(&traced);
    }
}

TEST(each_verdict_is_the_right_one) {
    static const struct {
        const char *other;
        carom_TraceKind verdict;
    } cases[] = {{"circle x=90 y=90 r=5 response=sensor", CAROM_TRACE_FILTERED},
                 {"circle x=90 y=50 r=5", CAROM_TRACE_CIRCLES_MISS},
                 {"box x=90 y=60 w=40 h=1 angle=45", CAROM_TRACE_SHAPES_MISS},
                 {"box x=90 y=90 w=9 h=9", CAROM_TRACE_SHAPES_HIT}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Rig rig =
            rig_open("arena w=400 h=400 version=2\ncircle x=50 y=50 r=5 vx=50 vy=50 groups=1\n%s",
                     cases[i].other);
        test_set_options(rig.world, (carom_Options){.trace = VERDICTS});
        rig_run(&rig, 1, 1);
        const carom_TraceEvent *first = carom_world_trace(rig.world).items;
        assert_non_null(first);
        assert_int_equal(first->kind, cases[i].verdict);
        assert_true(first->a == 1 && first->b == 2);
        rig_close(&rig);
    }
}

TEST(a_trace_keeps_to_its_kinds_and_its_limit) {
    Rig rig = rig_open("arena w=20 h=600\ncircle x=10 y=100 r=10 vx=5 id=8\n");
    test_set_options(rig.world, (carom_Options){.trace = CAROM_TRACE_JAM});
    rig_run(&rig, 1, 1);
    assert_int_equal(carom_world_trace(rig.world).count, 1);
    assert_int_equal(carom_world_trace(rig.world).items[0].b, 8);
    rig_close(&rig);

    rig = rig_open("arena w=21 h=600\ncircle x=10 y=100 r=10 vx=50\n");
    test_set_options(rig.world, (carom_Options){.trace = EVERYTHING, .trace_limit = 5});
    rig_run(&rig, 1, 1);
    assert_int_equal(count_of(rig.world, CAROM_TRACE_IMPACT), 5);
    assert_int_equal(count_of(rig.world, CAROM_TRACE_CHECK), 5);
    assert_int_equal(carom_world_trace(rig.world).dropped,
                     carom_impacts(rig.world).count + carom_world_stats(rig.world).checks - 10);
    rig_close(&rig);
}

TEST(a_trace_has_every_check_of_every_method_and_resolver) {
    for (size_t i = 0; carom_broad_method(i / 3); i++) {
        Rig rig = rig_busy((int)i);
        test_set_options(rig.world, (carom_Options){.broad = carom_broad_method(i / 3),
                                                    .resolver = (carom_Resolver)(i % 3),
                                                    .trace = CAROM_TRACE_CHECK,
                                                    .trace_limit = SIZE_MAX});
        rig_run(&rig, 60, 1);
        assert_true(carom_world_stats(rig.world).checks > 0);
        assert_int_equal(carom_world_trace(rig.world).count, carom_world_stats(rig.world).checks);
        rig_close(&rig);
    }
}

TEST(a_trace_can_keep_to_some_bodies) {
    Rig rig = rig_busy(0);
    test_set_options(rig.world, (carom_Options){.trace = EVERYTHING, .trace_only = {0, 3}});
    rig_run(&rig, 10, 1);
    const carom_Trace trace = carom_world_trace(rig.world);
    assert_true(trace.count > 0 && trace.dropped == 0);
    ARRAY_EACH (const carom_TraceEvent, event, &trace) {
        assert_true(event->a == 3 || event->b == 3);
    }
    rig_close(&rig);
}

TEST(a_trace_keeps_the_shapes_of_bodies_that_have_gone) {
    Rig rig = rig_open("arena w=400 h=99\nbox x=20 y=50 w=8 h=6 vx=50 response=vanish\n"
                       "box x=60 y=50 w=4 h=2\n");
    test_set_options(rig.world, (carom_Options){.trace = CAROM_TRACE_IMPACT});
    rig_run(&rig, 1, 1);
    assert_true(carom_body_remove(rig.world, 2, NULL));
    assert_int_equal(carom_body_count(rig.world), 0);
    const carom_TraceEvent *impact = carom_world_trace(rig.world).items;
    assert_non_null(impact);
    assert_near(carom_shape_def(impact->movers[0].shape).size.x, 8, 0);
    assert_near(carom_shape_def(impact->movers[1].shape).size.x, 4, 0);
    rig_close(&rig);
}

static double ticking_clock(void) {
    static double seconds;
    return ++seconds;
}

TEST(stages_are_timed_only_by_a_clock_that_is_given) {
    for (int timed = 0; timed < 2; timed++) {
        Rig rig = rig_busy(0);
        test_set_options(rig.world,
                         (carom_Options){.cell_size = 40, .clock = timed ? ticking_clock : NULL});
        rig_run(&rig, 10, 1);
        const carom_Stats stats = carom_world_stats(rig.world);
        for (int stage = 0; stage < CAROM_STAGES; stage++) {
            assert_int_equal(stats.seconds[stage] > 0, timed);
        }
        assert_true(stats.checks >= stats.pairs && stats.pairs > 0 && stats.copy_bytes > 0);
        assert_near(stats.cell_size, 40, 0);
        rig_close(&rig);
    }
}

RUN_TESTS(CASE(a_trace_has_each_impact_and_a_verdict_on_each_candidate),
          CASE(each_verdict_is_the_right_one), CASE(a_trace_keeps_to_its_kinds_and_its_limit),
          CASE(a_trace_has_every_check_of_every_method_and_resolver),
          CASE(a_trace_can_keep_to_some_bodies),
          CASE(a_trace_keeps_the_shapes_of_bodies_that_have_gone),
          CASE(stages_are_timed_only_by_a_clock_that_is_given))
