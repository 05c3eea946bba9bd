// A session's clock and its steps, and that neither changes a result.

#include "lab/stand.h"
#include "same_bits/pinned.h"

#define PI_314159                                                                                  \
    "arena w=1100 h=400\ncircle x=70 y=200 r=20 mass=1\n"                                          \
    "circle x=220 y=200 r=70 vx=-45 mass=10000000000\n"

// The ball crosses its free room 100,000 times in each tick.
#define RATTLE "arena w=20.1 h=300\ncircle x=10.05 y=150 r=10 vx=600000\n"

#define LONG_PAST (-INFINITY) // a deadline

TEST(every_display_gets_the_same_ticks_in_ten_seconds) {
    static const double rates[] = {30, 59.94, 144, 240};
    for (size_t i = 0; i < COUNT_OF(rates); i++) {
        Session session;
        session_start_game(&session, game_setup(&run_mode, 1), (carom_Options){0});
        const int frames = (int)(10 * rates[i]);
        for (int frame = 0; frame < frames; frame++) {
            stand_frame(&session, 1 / rates[i]);
        }
        stand_frame(&session, 10 - frames / rates[i]);
        assert_near((double)session.sim.ticks, 1200, 1);
        assert_near(session_time(&session), 10, 1e-9);
        assert_false(session.assisted);
        session_free(&session);
    }
}

TEST(a_jump_of_an_hour_is_capped_and_then_the_pace_is_normal) {
    Session session;
    stand_open(&session, GAS);
    stand_frame(&session, 3600);
    assert_int_equal(session.sim.ticks, 6);
    stand_frame(&session, -3600);
    stand_frame(&session, 1.0 / 60);
    assert_int_equal(session.sim.ticks, 7);
    session_elapse(&session, 0.1);
    stand_work(&session, LONG_PAST); // what it has no time for is not caught up later
    assert_int_equal(session.sim.ticks, 8);
    stand_frame(&session, 1.0 / 60);
    assert_int_equal(session.sim.ticks, 9);
    session_free(&session);
}

TEST(a_large_world_keeps_time_in_whole_ticks_until_it_is_slowed) {
    Session session;
    stand_open(&session, "arena w=9000 h=9000\nswarm count=20000 r=3 speed=50\n");
    for (int frame = 1; frame <= 24; frame++) {
        stand_frame(&session, 1.0 / 144);
        assert_false(session.sim.under_way);
        assert_near(session_time(&session), frame / 144.0, 0.5 / 60 + 1e-9);
    }
    assert_int_equal(session.sim.ticks, 10);
    session.speed = 0.2;
    stand_frame(&session, 1.0 / 60);
    assert_near(session_time(&session), 10.2 / 60, 1e-9);
    session_free(&session);
}

TEST(costly_counts_wait_while_it_runs_but_not_for_a_step) {
    Session session;
    stand_open(&session, GAS);
    instruments_of(&session)->watch.counts = true;
    MethodStats *grid =
        comparison_add(&instruments_of(&session)->comparison, carom_broad_method(0));
    grid->debt = 1;
    stand_frame(&session, 1.0 / 60);
    assert_false(grid->warm);
    stand_step(&session);
    assert_true(grid->warm);
    session_free(&session);
}

TEST(a_step_finishes_the_tick_in_the_picture_or_runs_one_more) {
    Session session;
    stand_open(&session, HEAD_ON);
    stand_frame(&session, 0.005);
    for (int step = 1; step <= 3; step++) {
        stand_step(&session);
        stand_frame(&session, 0.05);
        assert_int_equal(session.sim.ticks, step);
        assert_near(stand_shown(&session, 1).position.x, 100 + step * 100 / 60.0, 1e-9);
    }
    session_free(&session);
}

TEST(the_count_of_impacts_follows_the_steps_through_a_tick) {
    Session session;
    stand_open(&session, "arena w=30 h=300\ncircle x=15 y=150 r=10 vx=3000\n");
    for (int step = 1; step <= 7; step++) {
        assert_true(stand_step_impact(&session));
        assert_int_equal(session.sim.impacts, step);
    }
    session_free(&session);
}

TEST(a_step_to_an_impact_shows_the_instant_of_contact) {
    Session session;
    stand_open(&session, HEAD_ON);
    assert_true(stand_step_impact(&session));
    assert_near(session_time(&session), 1.005, 1e-9);
    assert_near(stand_shown(&session, 1).position.x, 200.5, 1e-9);
    assert_true(stand_step_impact(&session));
    assert_near(stand_shown(&session, 2).position.x, 390, 1e-9);
    session_free(&session);

    stand_open(&session, "arena w=400 h=300\ncircle x=100 y=150 r=10\n");
    assert_false(stand_step_impact(&session));
    assert_at_most(session_time(&session), 5.02);
    session_free(&session);
}

TEST(a_failed_tick_pauses_and_can_be_tried_again_once_the_scene_is_thinned) {
    Session session;
    stand_open(&session, HEAD_ON);
    for (int i = 0; i < 2500; i++) {
        test_add(session.sim.world, (carom_Body){.shape.radius = 5, .motion.position = {50, 50}});
    }
    stand_run(&session, 3);
    assert_true(session.paused);
    assert_int_equal(session.notice.code, CAROM_ERROR_CROWDED);
    assert_near(session_time(&session), 0, 0);
    while (carom_body_remove(session.sim.world, carom_body_next(session.sim.world, 2), NULL)) {
    }
    session_edited(&session);
    assert_true(stand_step_impact(&session));
    assert_near(session_time(&session), 1.005, 1e-9);
    session_free(&session);
}

TEST(another_world_takes_over_the_time_and_the_count_of_impacts) {
    Session session;
    stand_open(&session, HEAD_ON);
    stand_run(&session, 90);
    carom_World *world = rig_open(HEAD_ON).world;
    session_replace_world(&session, world);
    carom_world_destroy(world);
    assert_near(session_time(&session), 1.5, 1e-9);
    assert_int_equal(session_impacts(&session), 1);
    assert_true(stand_step_impact(&session));
    assert_near(session_time(&session), 2.505, 1e-9);
    assert_int_equal(session_impacts(&session), 2);
    session_free(&session);
}

// Frames of any length, of which some come too late to finish. Returns how many ended in mid-tick.
static int run_unevenly(Session *session, uint64_t ticks) {
    Random random = {7};
    int midway = 0;
    while (session->sim.ticks < ticks || session->sim.under_way) {
        const double left = (double)ticks / session->hz - session_time(session);
        const double seconds = random_between(&random, 0, 0.04);
        if (left < 1 / session->hz / 2) {
            session_step_tick(session);
        } else {
            session_elapse(session, real_min(seconds, 0.75 * left));
        }
        stand_work(session, random_chance(&random, 0.5) ? LONG_PAST : INFINITY);
        midway += session->sim.under_way;
    }
    assert_int_equal(session->sim.ticks, ticks);
    return midway;
}

TEST(uneven_frames_and_every_instrument_leave_the_pinned_hashes) {
    for (size_t i = 0; i < COUNT_OF(pinned_scenes) * stand_method_count(); i++) {
        const struct PinnedScene *scene = &pinned_scenes[i % COUNT_OF(pinned_scenes)];
        Session session;
        stand_open(&session, scene->text);
        instruments_of(&session)->watch = EVERY_INSTRUMENT;
        session_select_broad(&session, carom_broad_method(i / COUNT_OF(pinned_scenes)));
        assert_at_least(run_unevenly(&session, PINNED_TICKS), 100);
        assert_int_equal(carom_world_hash(session.sim.world), scene->hash);
        session_free(&session);
    }
}

TEST(a_window_counts_every_impact_of_a_very_slow_tick) {
    Session session;
    stand_open(&session, PI_314159);
    instruments_of(&session)->watch = EVERY_INSTRUMENT;
    run_unevenly(&session, 400);
    assert_int_equal(session.sim.impacts, 314159);
    session_free(&session);
}

// Each of them gets the least work that a frame can.
static int frames_to_goal(Session *session) {
    int frames = 0;
    for (; session->goal.kind != GOAL_NONE; frames++) {
        session_elapse(session, 1.0 / 60);
        stand_work(session, LONG_PAST);
    }
    return frames;
}

// Under discrete it is the shadow, which looks for misses, that is slow.
TEST(a_step_or_a_seek_over_a_slow_tick_spans_frames) {
    for (int classic = 0; classic < 2; classic++) {
        Session session;
        stand_open(&session, RATTLE);
        session.options.resolver = classic ? CAROM_DISCRETE : CAROM_EXACT;
        session_step_tick(&session);
        assert_at_least(frames_to_goal(&session), 2);
        const uint64_t hash = carom_world_hash(session.sim.world);
        session_seek(&session, 0);
        assert_at_least(frames_to_goal(&session), 2);
        assert_int_equal(carom_world_hash(session.sim.world), hash);
        assert_near((double)(session.sim.impacts + session.sim.misses), 100000, 1);
        session_free(&session);
    }
}

TEST(a_search_for_an_impact_spans_frames_and_running_on_ends_it) {
    Session session;
    stand_open(&session, HEAD_ON);
    session_step_impact(&session);
    assert_int_equal(frames_to_goal(&session), 61);
    assert_near(session_time(&session), 1.005, 1e-9);
    session_step_impact(&session);
    session.paused = false;
    stand_frame(&session, 0.01);
    assert_near(session_time(&session), 1.015, 1e-9);
    session_free(&session);
}

TEST(every_event_of_a_game_is_passed_on_once) {
    enum { TICKS = 3000 };
    Session session;
    Game game;
    session_start_game(&session, game_setup(&run_mode, 3), (carom_Options){0});
    game_start(&game, &run_mode, 3);
    run_unevenly(&session, TICKS);
    stand_seek(&session, session.history.count / 2); // which passes none on
    size_t count = 0;
    while (game.ticks < TICKS) {
        assert_true(game_tick(&game, autopilot_input(&game, STYLE_CAROM), NULL));
        ARRAY_EACH (const GameEvent, event, &game.events) {
            assert_true(count < session.events.count);
            const GameEvent *heard = &session.events.items[count++];
            assert_int_equal(heard->what, event->what);
            assert_memory_equal(&heard->point, &event->point, sizeof event->point);
        }
    }
    assert_at_least((double)count, 50);
    assert_int_equal(session.events.count, count);
    game_free(&game);
    session_free(&session);
}

TEST(watching_and_switching_methods_never_changes_a_game) {
    Session plain;
    Session watched;
    session_start_game(&plain, game_setup(&run_mode, 2), (carom_Options){0});
    session_start_game(&watched, game_setup(&run_mode, 2), (carom_Options){0});
    instruments_attach(&watched);
    instruments_of(&watched)->watch = EVERY_INSTRUMENT;
    for (uint64_t turn = 1; turn <= 600; turn++) {
        session_select_broad(&watched, carom_broad_method(turn % stand_method_count()));
        stand_frame(&watched, 6.5 * GAME_TICK);
    }
    stand_run(&plain, 3900);
    assert_near(session_time(&watched), session_time(&plain), 1e-9);
    assert_int_equal(game_hash(watched.sim.game), game_hash(plain.sim.game));
    assert_false(watched.assisted);
    session_free(&plain);
    session_free(&watched);
}

TEST(rewinding_stepping_slowing_or_another_resolver_marks_a_session_assisted) {
    for (int help = 0; help < 5; help++) {
        Session session;
        session_start_game(&session, game_setup(&run_mode, 1), (carom_Options){0});
        stand_run(&session, 10);
        assert_false(session.assisted);
        if (help == 0) {
            stand_seek(&session, 3);
        } else if (help == 1) {
            stand_step(&session);
        } else if (help == 2) {
            session.speed = 0.5;
        } else {
            session.options.resolver = help == 3 ? CAROM_REWIND : CAROM_DISCRETE;
        }
        stand_run(&session, 4);
        session.speed = 1;
        session.options.resolver = CAROM_EXACT;
        stand_run(&session, 4);
        assert_true(session.assisted);
        session_free(&session);
    }
}

RUN_TESTS(CASE(every_display_gets_the_same_ticks_in_ten_seconds),
          CASE(a_jump_of_an_hour_is_capped_and_then_the_pace_is_normal),
          CASE(a_large_world_keeps_time_in_whole_ticks_until_it_is_slowed),
          CASE(costly_counts_wait_while_it_runs_but_not_for_a_step),
          CASE(a_step_finishes_the_tick_in_the_picture_or_runs_one_more),
          CASE(the_count_of_impacts_follows_the_steps_through_a_tick),
          CASE(a_step_to_an_impact_shows_the_instant_of_contact),
          CASE(a_failed_tick_pauses_and_can_be_tried_again_once_the_scene_is_thinned),
          CASE(another_world_takes_over_the_time_and_the_count_of_impacts),
          CASE(uneven_frames_and_every_instrument_leave_the_pinned_hashes),
          CASE(a_window_counts_every_impact_of_a_very_slow_tick),
          CASE(a_step_or_a_seek_over_a_slow_tick_spans_frames),
          CASE(a_search_for_an_impact_spans_frames_and_running_on_ends_it),
          CASE(every_event_of_a_game_is_passed_on_once),
          CASE(watching_and_switching_methods_never_changes_a_game),
          CASE(rewinding_stepping_slowing_or_another_resolver_marks_a_session_assisted))
