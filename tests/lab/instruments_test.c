// What the lab measures, and the changes that it makes to a world.

#include "lab/curves.h"
#include "lab/edit.h"
#include "lab/inspect.h"
#include "lab/stand.h"
#include "support/oracle.h"

TEST(a_hit_that_a_classic_resolver_loses_is_counted_and_marked) {
    for (int resolver = 0; resolver < RESOLVERS; resolver++) {
        Session session;
        stand_open(&session, TUNNEL "circle x=100 y=20 r=10 vy=-70\n"); // all catch this one
        session.physics.options.resolver = (Resolver)resolver;
        stand_run(&session, 20);
        assert_int_equal(session.misses.count, resolver != RESOLVER_EXACT);
        assert_int_equal(session.impacts + session.misses.count, 2);
        if (session.misses.count) {
            assert_near(session.misses.recent[0].point.x, 152, 1e-9);
            assert_near(session.misses.recent[0].time, 50 / 6000.0, 1e-12);
        }
        session_free(&session);
    }
}

// The ball crosses its 10 px of free room five times in the tick, and each time ends at a wall.
TEST(a_pair_that_is_caught_once_in_a_tick_can_still_be_missed_again) {
    Session session;
    stand_open(&session, "arena w=30 h=300\ncircle x=15 y=150 r=10 vx=3000\n");
    session.physics.options.resolver = RESOLVER_DISCRETE;
    stand_run(&session, 1);
    assert_int_equal(session.impacts, 1);
    assert_int_equal(session.misses.count, 4);
    session_free(&session);
}

TEST(scrubbing_back_takes_later_misses_off_the_count) {
    Session session;
    stand_open(&session, "arena w=4000 h=300\ncircle x=100 y=150 r=2 vx=6000\n"
                         "box x=653 y=150 w=2 h=100 mass=fixed\n");
    session.physics.options.resolver = RESOLVER_DISCRETE;
    stand_run(&session, 10);
    for (size_t tick = 0; tick < 10; tick++) {
        session_seek(&session, tick);
        assert_int_equal(session.misses.count, tick >= 5);
    }
    session_free(&session);
}

TEST(an_echo_outlasts_its_tick_and_then_fades) {
    Session session;
    stand_open(&session, HEAD_ON);
    session.watch.echoes = true;
    stand_run(&session, 70);
    assert_int_equal(session.echoes.recent.count, 1);
    assert_near(session.echoes.recent.items[0].movers[0].motion.position.x, 200.5, 1e-9);
    stand_run(&session, 20);
    assert_int_equal(session.echoes.recent.count, 0);
    session_free(&session);
}

TEST(all_methods_in_the_race_agree) {
    Session session;
    stand_open(&session, GAS);
    session.watch = (Watch){.race = true, .checks = true};
    session_select_broad(&session, BROAD_BRUTE);
    stand_run(&session, 120);
    const Lane *lanes = session.race.lanes;
    for (int kind = 0; kind < BROAD_KINDS; kind++) {
        assert_false(lanes[kind].disagrees);
    }
    session_refresh(&session); // now every lane runs, however busy the machine is
    for (int kind = 0; kind < BROAD_KINDS; kind++) {
        assert_int_equal(lanes[kind].runner.signature, lanes[BROAD_GRID].runner.signature);
        assert_true(lanes[kind].runner.pairs.count > 0);
        assert_int_equal(series_count(&lanes[kind].milliseconds), 1);
    }
    assert_int_equal(lanes[BROAD_BRUTE].runner.broad.checks, 60 * 59 / 2);
    assert_int_equal(session.race.checks_made.count, 60 * 59 / 2);
    session_free(&session);
}

TEST(a_method_that_is_too_slow_is_left_out_and_the_grid_stands_in) {
    Session session;
    stand_open(&session, "arena w=3000 h=3000\nswarm count=12000 r=3 speed=50 seed=1\n");
    session.watch.race = true;
    session_select_broad(&session, BROAD_BRUTE);
    stand_run(&session, 3);
    const Lane *brute = &session.race.lanes[BROAD_BRUTE];
    assert_true(brute->runner.gave_up);
    assert_false(brute->disagrees);
    assert_int_equal(series_count(&brute->milliseconds), 0);
    assert_int_equal(session.broad, BROAD_BRUTE);
    assert_int_equal(session.physics.options.broad, BROAD_GRID);

    session_settle(&session);
    edit_halve(&session.game.world);
    session.watch.race = false;
    session_refresh(&session);
    assert_int_equal(session.physics.options.broad, BROAD_BRUTE);
    session_free(&session);
}

static Verdict verdict_on(const char *text) {
    Session session;
    Verdict verdict;
    stand_open(&session, text);
    assert_false(inspect_pair(&session, 1, 3, &verdict));
    assert_true(inspect_pair(&session, 1, 2, &verdict));
    session_free(&session);
    return verdict;
}

#define ARENA "arena w=400 h=300 edges=wrap\n"

TEST(a_pair_is_told_which_stage_turned_it_away) {
    static const char *const scenes[] = {
        [RULING_IGNORED] =
            ARENA "circle x=50 y=50 r=9 mass=fixed\ncircle x=70 y=50 r=9 mass=fixed\n",
        [RULING_BOXES] = ARENA "circle x=50 y=50 r=9\ncircle x=90 y=50 r=9\n",
        [RULING_CIRCLES] = ARENA "box x=50 y=50 w=20 h=20 angle=45\ncircle x=72 y=72 r=10\n",
        [RULING_EXACT] = ARENA "box x=50 y=50 w=20 h=20 angle=45\ncircle x=66 y=66 r=10\n",
        [RULING_HIT] = ARENA "circle x=10 y=50 r=9 vx=-240\ncircle x=390 y=50 r=9\n",
    };
    for (size_t ruling = 0; ruling < COUNT_OF(scenes); ruling++) {
        assert_int_equal(verdict_on(scenes[ruling]).ruling, ruling);
    }
    assert_near(verdict_on(scenes[RULING_EXACT]).separation.gap, 16 * sqrt(2) - 20, 1e-9);
    assert_near(verdict_on(scenes[RULING_HIT]).forecast.time, 2 / 240.0, 1e-12);
    assert_near(verdict_on(HEAD_ON).forecast.time, 1.005, 1e-12);
}

TEST(bodies_are_picked_by_their_outlines) {
    Session session;
    stand_open(&session, "arena w=400 h=300\nbox x=200 y=50 w=200 h=10 mass=fixed\n"
                         "circle x=110 y=80 r=10\ncircle x=110 y=130 r=10\n");
    assert_int_equal(inspect_body_at(&session, (Vec2){290, 57}, 4), 1);
    assert_int_equal(inspect_body_at(&session, (Vec2){200, 70}, 4), 0);
    assert_int_equal(inspect_moving_body_near(&session, (Vec2){200, 50}), 2);
    assert_int_equal(inspect_neighbour(&session, 2), 1);
    session_free(&session);
}

TEST(the_survey_counts_the_false_positives_of_each_volume) {
    Session session;
    Survey survey = {0};
    stand_open(&session,
               ARENA "box x=60 y=40 w=80 h=4\nbox x=60 y=60 w=80 h=4\n" // fools circles
                     "box x=250 y=60 w=80 h=4 angle=45\nbox x=270 y=60 w=80 h=4 angle=45\n"
                     "box x=60 y=220 w=80 h=4\nbox x=60 y=240 w=80 h=4\n"
                     "circle x=250 y=220 r=10\ncircle x=268 y=238 r=10\n"); // fools both boxes
    survey_take(&survey, &session);
    assert_true(survey.taken);
    assert_int_equal(survey.false_positives[VOLUME_CIRCLE], 3);
    assert_int_equal(survey.false_positives[VOLUME_BOX], 2);
    assert_int_equal(survey.false_positives[VOLUME_ORIENTED], 1);
    survey_free(&survey);
    session_free(&session);
}

TEST(adding_doubling_and_halving_leave_no_overlap) {
    for (int edges = EDGES_WALLS; edges <= EDGES_WRAP; edges++) {
        Session session;
        Random random = {1};
        stand_open(&session,
                   text_format("arena w=500 h=400 edges=%s\nbox x=250 y=200 w=90 h=60 mass=fixed\n"
                               "swarm count=20 shape=mixed r=8 r_max=16 speed=200 spin=200\n",
                               edges_names[edges])
                       .text);
        World *world = &session.game.world;
        stand_frame(&session, 0.095);
        session_settle(&session);
        assert_int_equal(edit_double(world, &random), 20);
        edit_halve(world);
        assert_int_equal(world->bodies.count, 21);
        assert_int_equal(edit_add(world, (Vec2){250, 200}, &random), 0);
        assert_int_equal(edit_add(world, (Vec2){-50, 200}, &random), 0);
        for (int i = 0; i < 60; i++) {
            edit_add(world, random_point(&random, world->arena.size), &random);
        }
        assert_between((double)world->bodies.count, 40, 81);
        for (int i = 0; i < 4; i++) { // until there is no room for every copy
            edit_double(world, &random);
            assert_at_most(oracle_worst_overlap(world), 0.01);
        }
        session_free(&session);
    }
}

TEST(a_body_can_be_added_to_an_empty_arena) {
    World world = {.arena.size = {300, 300}};
    Random random = {1};
    assert_int_equal(edit_double(&world, &random), 0);
    assert_int_equal(edit_add(&world, (Vec2){150, 150}, &random), 1);
    world_free(&world);
}

TEST(the_curves_finish_and_leave_out_what_is_too_slow) {
    Session session;
    Curves curves;
    stand_open(&session, GAS);
    curves_open(&curves, &session.physics.neighbours.boxes);
    for (int point = 0; point < CURVE_POINTS * (BROAD_KINDS + 1); point++) {
        assert_true(curves_progress(&curves) < 1);
        curves_work(&curves);
    }
    curves_work(&curves);
    assert_near(curves_progress(&curves), 1, 0);
    for (int point = 0; point < CURVE_POINTS; point++) {
        assert_true(curves.by_cell.milliseconds[point] > 0);
        for (int kind = 0; kind < BROAD_KINDS; kind++) {
            const Curve *curve = &curves.by_count[kind];
            const bool too_slow = kind == BROAD_BRUTE && curve->x[point] > 10000;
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
          CASE(an_echo_outlasts_its_tick_and_then_fades), CASE(all_methods_in_the_race_agree),
          CASE(a_method_that_is_too_slow_is_left_out_and_the_grid_stands_in),
          CASE(a_pair_is_told_which_stage_turned_it_away),
          CASE(bodies_are_picked_by_their_outlines),
          CASE(the_survey_counts_the_false_positives_of_each_volume),
          CASE(adding_doubling_and_halving_leave_no_overlap),
          CASE(a_body_can_be_added_to_an_empty_arena),
          CASE(the_curves_finish_and_leave_out_what_is_too_slow),
          CASE(a_series_keeps_its_latest_values))
