// What the lab measures as a world runs.

#include "lab/boxes.h"
#include "lab/curves.h"
#include "lab/edit.h"
#include "lab/stand.h"

TEST(a_hit_that_a_classic_resolver_loses_is_counted_and_marked) {
    for (int resolver = 0; session_resolver_names[resolver]; resolver++) {
        Session session;
        stand_open(&session, TUNNEL "circle x=100 y=20 r=10 vy=-70\n"); // all catch this one
        session.options.resolver = (carom_Resolver)resolver;
        stand_run(&session, 20);
        assert_int_equal(session.sim.misses, resolver != CAROM_EXACT);
        assert_int_equal(session.sim.impacts + session.sim.misses, 2);
        if (session.sim.misses) {
            assert_near(instruments_of(&session)->misses.recent[0].point.x, 152, 1e-9);
            assert_near(instruments_of(&session)->misses.recent[0].time, 50 / 6000.0, 1e-12);
        }
        session_free(&session);
    }
}

// The ball crosses its 10 px of free room five times in the tick, and each time ends at a wall.
TEST(a_pair_that_is_caught_once_in_a_tick_can_still_be_missed_again) {
    Session session;
    stand_open(&session, "arena w=30 h=300\ncircle x=15 y=150 r=10 vx=3000\n");
    session.options.resolver = CAROM_DISCRETE;
    stand_run(&session, 1);
    assert_int_equal(session.sim.impacts, 1);
    assert_int_equal(session.sim.misses, 4);
    session_free(&session);
}

TEST(scrubbing_back_takes_later_misses_off_the_count) {
    Session session;
    stand_open(&session, "arena w=4000 h=300\ncircle x=100 y=150 r=2 vx=6000\n"
                         "box x=653 y=150 w=2 h=100 mass=fixed\n");
    session.options.resolver = CAROM_DISCRETE;
    stand_run(&session, 10);
    for (size_t tick = 0; tick < 10; tick++) {
        stand_seek(&session, tick);
        assert_int_equal(session.sim.misses, tick >= 5);
    }
    session_free(&session);
}

TEST(a_hit_that_an_edit_prevents_is_no_miss) {
    Session session;
    stand_open(&session, TUNNEL);
    session.options.resolver = CAROM_DISCRETE;
    stand_frame(&session, 0.001);
    edit_fling(session.sim.world, 1, (Vec2){0, 1});
    session_edited(&session);
    stand_run(&session, 2);
    assert_int_equal(session.sim.misses, 0);
    session_free(&session);
}

TEST(a_recent_impact_outlasts_its_tick_and_then_fades) {
    Session session;
    stand_open(&session, HEAD_ON);
    instruments_of(&session)->watch.impacts = true;
    const RecentImpacts *recent = &instruments_of(&session)->recent;
    stand_run(&session, 70);
    assert_int_equal(recent->list.count, 1);
    assert_near(recent->list.items[0].movers[0].motion.position.x, 200.5, 1e-9);
    assert_near(recent->list.items[0].movers[0].motion.velocity.x, 100, 0);
    stand_run(&session, 20);
    assert_int_equal(recent->list.count, 0);
    session_free(&session);
}

TEST(an_impact_that_was_stepped_to_is_kept_though_nothing_was_watching) {
    Session session;
    stand_open(&session, TUNNEL);
    stand_frame(&session, 0.001);
    assert_true(stand_step_impact(&session));
    const RecentImpacts *recent = &instruments_of(&session)->recent;
    assert_int_equal(recent->list.count, 1);
    assert_near(recent->list.items[0].movers[0].shape.radius, 2, 0); // it has vanished
    assert_near(recent->list.items[0].movers[1].shape.radius, 0, 0); // scenery
    session_free(&session);
}

TEST(all_methods_in_the_comparison_agree) {
    Session session;
    stand_open(&session, GAS);
    instruments_of(&session)->watch = (Watch){.compare = true, .checks = true};
    session_select_broad(&session, stand_method("brute"));
    stand_run(&session, 120);
    const Comparison *comparison = &instruments_of(&session)->comparison;
    assert_int_equal(comparison->methods.count, stand_method_count());
    ARRAY_EACH (const MethodStats, stats, &comparison->methods) {
        assert_false(stats->disagrees);
    }
    session_refresh(&session); // now every one runs, however busy the machine is
    ARRAY_EACH (const MethodStats, stats, &comparison->methods) {
        assert_int_equal(stats->search.signature, comparison->methods.items[0].search.signature);
        assert_true(stats->search.pairs.count > 0);
    }
    assert_int_equal(instruments_running(&session)->search.checks, 60 * 59 / 2);
    assert_int_equal(comparison->logger.search.log.count, 60 * 59 / 2);
    session_free(&session);
}

TEST(the_comparison_keeps_scenery_out_of_the_methods_as_a_tick_does) {
    Session session;
    stand_open(&session, "arena w=99 h=99\ncircle x=50 y=50 r=9 mass=fixed\n"
                         "circle x=55 y=50 r=9 mass=fixed\ncircle x=38 y=38 r=5\n");
    instruments_of(&session)->watch = (Watch){.compare = true};
    session_refresh(&session);
    ARRAY_EACH (const MethodStats, stats, &instruments_of(&session)->comparison.methods) {
        const carom_Search *search = &stats->search;
        assert_int_equal(search->boxes.count, 1);
        assert_int_equal(search->pairs.count, 1);
        assert_near(boxes_of_item(search, search->pairs.items[0].b).min_x, 41, 1e-3);
    }
    session_free(&session);
}

static void check_pair(carom_Broad *broad, uint32_t a, uint32_t b) {
    const carom_Aabb *boxes = carom_broad_boxes(broad).items;
    carom_broad_check(broad, (carom_Pair){a, b}, boxes[a], boxes[b]);
}

static void find_one_pair(carom_Broad *broad) {
    check_pair(broad, 0, 1);
}

static void find_one_pair_twice(carom_Broad *broad) {
    check_pair(broad, 0, 1);
    check_pair(broad, 1, 0);
}

static void find_both_pairs(carom_Broad *broad) {
    check_pair(broad, 2, 1);
    check_pair(broad, 0, 1);
}

TEST(a_method_that_finds_other_pairs_is_reported) {
    static const carom_BroadMethod methods[] = {
        {.name = "right", .find_pairs = find_both_pairs},
        {.name = "too-few", .find_pairs = find_one_pair},
        {.name = "as-many", .find_pairs = find_one_pair_twice}};
    static const carom_Aabb chain[] = {{0, 0, 2, 1}, {1, 0, 4, 1}, {3, 0, 5, 1}};
    Comparison comparison = {0};
    comparison_add(&comparison, carom_broad_method(0));
    for (size_t i = 0; i < COUNT_OF(methods); i++) {
        comparison_add(&comparison, &methods[i]);
    }
    comparison_run(&comparison, methods, true,
                   (carom_SearchDef){.boxes = {chain, COUNT_OF(chain)}});
    for (size_t i = 0; i < COUNT_OF(methods); i++) {
        assert_int_equal(comparison_find(&comparison, &methods[i])->disagrees, i > 0);
    }
    comparison_free(&comparison);
}

TEST(a_method_that_is_too_slow_is_left_out_and_the_grid_stands_in) {
    Session session;
    stand_open(&session, "arena w=3000 h=3000\nswarm count=12000 r=3 speed=50 seed=1\n");
    instruments_of(&session)->watch.compare = true;
    const carom_BroadMethod *method = stand_method("brute");
    session_select_broad(&session, method);
    stand_run(&session, 3);
    const MethodStats *brute = comparison_find(&instruments_of(&session)->comparison, method);
    assert_true(brute->search.gave_up);
    assert_false(brute->disagrees);
    assert_ptr_equal(session.options.broad, method);
    assert_ptr_equal(instruments_running(&session)->method, stand_method("grid"));

    edit_halve(session.sim.world);
    instruments_of(&session)->watch.compare = false;
    session_edited(&session);
    assert_ptr_equal(instruments_running(&session)->method, method);
    session_free(&session);
}

TEST(the_curves_finish_and_leave_out_what_is_too_slow) {
    Session session;
    Curves curves;
    stand_open(&session, GAS);
    curves_open(&curves, &session);
    for (size_t point = 0; point < CURVE_POINTS * (stand_method_count() + 1); point++) {
        assert_true(curves_progress(&curves) < 1);
        curves_work(&curves);
    }
    curves_work(&curves);
    assert_near(curves_progress(&curves), 1, 0);
    for (int point = 0; point < CURVE_POINTS; point++) {
        assert_true(curves.by_cell.milliseconds[point] > 0);
        ARRAY_EACH (const Curve, curve, &curves.by_count) {
            const bool too_slow = curve->method == stand_method("brute") && curve->x[point] > 10000;
            assert_int_equal(curve->milliseconds[point] == 0, too_slow);
        }
    }
    curves_close(&curves);
    session_free(&session);
}

TEST(a_series_keeps_its_latest_values) {
    Series series = {0};
    for (int value = 1; value <= 1000; value++) {
        series_add(&series, value);
    }
    assert_int_equal(series_count(&series), SERIES_LENGTH);
    assert_near(series_at(&series, 0), 1000, 0);
    assert_near(series_at(&series, SERIES_LENGTH - 1), 761, 0);
    assert_near(series_stats(&series).p50, 880.5, 0.5);
}

RUN_TESTS(CASE(a_hit_that_a_classic_resolver_loses_is_counted_and_marked),
          CASE(a_pair_that_is_caught_once_in_a_tick_can_still_be_missed_again),
          CASE(scrubbing_back_takes_later_misses_off_the_count),
          CASE(a_hit_that_an_edit_prevents_is_no_miss),
          CASE(a_recent_impact_outlasts_its_tick_and_then_fades),
          CASE(an_impact_that_was_stepped_to_is_kept_though_nothing_was_watching),
          CASE(all_methods_in_the_comparison_agree),
          CASE(the_comparison_keeps_scenery_out_of_the_methods_as_a_tick_does),
          CASE(a_method_that_finds_other_pairs_is_reported),
          CASE(a_method_that_is_too_slow_is_left_out_and_the_grid_stands_in),
          CASE(the_curves_finish_and_leave_out_what_is_too_slow),
          CASE(a_series_keeps_its_latest_values))
