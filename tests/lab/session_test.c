// A session's clock, and its past.

#include "game/autopilot.h"
#include "lab/stand.h"

static const GameInput idle = {0};

TEST(every_display_gets_the_same_ticks_in_ten_seconds) {
    static const double rates[] = {30, 59.94, 144, 240};
    for (size_t i = 0; i < COUNT_OF(rates); i++) {
        Session session;
        session_start_game(&session, 1, (PhysicsOptions){0});
        const int frames = (int)(10 * rates[i]);
        for (int frame = 0; frame < frames; frame++) {
            stand_frame(&session, 1 / rates[i]);
        }
        stand_frame(&session, 10 - frames / rates[i]);
        assert_near((double)session.game.ticks, 1200, 1);
        assert_near(session_shown_time(&session), 10, 1e-9);
        assert_false(session.assisted);
        session_free(&session);
    }
}

TEST(a_jump_of_an_hour_is_capped_and_then_the_pace_is_normal) {
    Session session;
    stand_open(&session, GAS);
    stand_frame(&session, 3600);
    assert_int_equal(session.game.ticks, 6);
    stand_frame(&session, -3600);
    stand_frame(&session, 1.0 / 60);
    assert_int_equal(session.game.ticks, 7);
    session_elapse(&session, 0.1);
    session_fall_behind(&session);
    assert_false(session_is_due(&session));
    session_free(&session);
}

TEST(a_step_finishes_the_tick_in_the_picture_or_runs_one_more) {
    Session session;
    stand_open(&session, HEAD_ON);
    stand_frame(&session, 0.005);
    for (int step = 1; step <= 3; step++) {
        session_step_tick(&session, idle);
        stand_frame(&session, 0.05);
        assert_int_equal(session.game.ticks, step);
        assert_near(stand_shown(&session, 1).position.x, 100 + step * 100 / 60.0, 1e-9);
    }
    session_free(&session);
}

TEST(the_count_of_impacts_follows_the_steps_through_a_tick) {
    Session session;
    stand_open(&session, "arena w=30 h=300\ncircle x=15 y=150 r=10 vx=3000\n");
    for (int step = 1; step <= 7; step++) {
        assert_true(session_step_impact(&session, idle));
        assert_int_equal(session_shown_impacts(&session), step);
    }
    session_free(&session);
}

TEST(a_step_to_an_impact_shows_the_instant_of_contact) {
    Session session;
    stand_open(&session, HEAD_ON);
    assert_true(session_step_impact(&session, idle));
    assert_near(session_shown_time(&session), 1.005, 1e-9);
    assert_near(stand_shown(&session, 1).position.x, 200.5, 1e-9);
    assert_true(session_step_impact(&session, idle));
    assert_near(stand_shown(&session, 2).position.x, 390, 1e-9);
    session_free(&session);

    stand_open(&session, "arena w=400 h=300\ncircle x=100 y=150 r=10\n");
    assert_false(session_step_impact(&session, idle));
    assert_at_most(session.time, 5.02);
    session_free(&session);
}

TEST(a_step_to_an_impact_tries_again_after_a_failed_tick) {
    Session session;
    stand_open(&session, HEAD_ON);
    error_set(&session.failure, "too crowded, until the scene was thinned");
    assert_true(session_step_impact(&session, idle));
    session_free(&session);
}

TEST(settling_on_an_impact_counts_it_once) {
    Session session;
    stand_open(&session, HEAD_ON);
    session_step_impact(&session, idle);
    session_settle(&session);
    session_step_tick(&session, idle);
    assert_near(stand_shown(&session, 2).velocity.x, 100, 1e-9);
    assert_int_equal(session.impacts, 1);
    session_free(&session);
}

TEST(settling_keeps_a_bullet_that_is_still_in_the_picture) {
    Session session;
    stand_open(&session, TUNNEL);
    stand_frame(&session, 0.005);
    session_settle(&session);
    assert_near(stand_shown(&session, 1).position.x, 130, 1e-9);
    stand_frame(&session, 0.005);
    session_settle(&session);
    assert_null(world_find(&session.game.world, 1));
    assert_int_equal(session.impacts, 1);
    session_free(&session);
}

static void play_until(Session *session, uint64_t ticks) {
    while (session->game.ticks < ticks) {
        session_tick(session, autopilot_input(&session->game, STYLE_CAROM));
    }
}

TEST(seeking_back_and_running_again_gives_the_same_game) {
    Session session;
    session_start_game(&session, 5, (PhysicsOptions){0});
    play_until(&session, 2000);
    const uint64_t hash = game_hash(&session.game);
    const uint64_t impacts = session.impacts;
    assert_int_equal(session.history.count, 1200);
    session_seek(&session, 0);
    assert_int_equal(session.game.ticks, 801);
    session_seek(&session, 1199);
    assert_int_equal(game_hash(&session.game), hash);
    session_seek(&session, 300);
    play_until(&session, 1102);
    assert_int_equal(session.history.count, 302);
    play_until(&session, 2000);
    assert_int_equal(game_hash(&session.game), hash);
    assert_int_equal(session.impacts, impacts);
    session_free(&session);
}

TEST(watching_and_switching_methods_never_changes_a_game) {
    Session plain;
    Session watched;
    session_start_game(&plain, 2, (PhysicsOptions){0});
    session_start_game(&watched, 2, (PhysicsOptions){0});
    watched.watch = (Watch){true, true, true, true, true};
    for (uint64_t turn = 1; turn <= 600; turn++) {
        session_select_broad(&watched, (BroadKind)(turn % BROAD_KINDS));
        play_until(&watched, 7 * turn);
    }
    play_until(&plain, watched.game.ticks);
    assert_int_equal(game_hash(&watched.game), game_hash(&plain.game));
    assert_false(watched.assisted);
    session_free(&plain);
    session_free(&watched);
}

TEST(the_history_of_a_large_scene_stays_in_its_budget) {
    Session session;
    stand_open(&session, "arena w=4000 h=4000\nswarm count=20000 r=3 seed=1\n");
    History history = {0};
    for (int tick = 0; tick < 700; tick++) {
        history_record(&history,
                       &(Snapshot){.game = session.game, .time = tick / 60.0, .seconds = 1 / 60.0});
    }
    size_t bytes = array_bytes(&history.ring);
    ARRAY_EACH (const Snapshot, snapshot, &history.ring) {
        const World *world = &snapshot->game.world;
        bytes += array_bytes(&world->bodies) + array_bytes(&world->by_id);
    }
    assert_between((double)bytes, HISTORY_BYTES / 4.0, HISTORY_BYTES);
    assert_between(history_at(&history, history.count - 1)->time - history_at(&history, 0)->time, 8,
                   10);
    history_free(&history);
    session_free(&session);
}

TEST(rewinding_stepping_slowing_or_another_resolver_marks_a_session_assisted) {
    for (int help = 0; help < 5; help++) {
        Session session;
        session_start_game(&session, 1, (PhysicsOptions){0});
        stand_run(&session, 10);
        assert_false(session.assisted);
        if (help == 0) {
            session_seek(&session, 3);
        } else if (help == 1) {
            session_step_tick(&session, idle);
        } else if (help == 2) {
            session.speed = 0.5;
        } else {
            session.physics.options.resolver = help == 3 ? RESOLVER_REWIND : RESOLVER_DISCRETE;
        }
        stand_run(&session, 4);
        session.speed = 1;
        session.physics.options.resolver = RESOLVER_EXACT;
        stand_run(&session, 4);
        assert_true(session.assisted);
        session_free(&session);
    }
}

RUN_TESTS(CASE(every_display_gets_the_same_ticks_in_ten_seconds),
          CASE(a_jump_of_an_hour_is_capped_and_then_the_pace_is_normal),
          CASE(a_step_finishes_the_tick_in_the_picture_or_runs_one_more),
          CASE(the_count_of_impacts_follows_the_steps_through_a_tick),
          CASE(a_step_to_an_impact_shows_the_instant_of_contact),
          CASE(a_step_to_an_impact_tries_again_after_a_failed_tick),
          CASE(settling_on_an_impact_counts_it_once),
          CASE(settling_keeps_a_bullet_that_is_still_in_the_picture),
          CASE(seeking_back_and_running_again_gives_the_same_game),
          CASE(watching_and_switching_methods_never_changes_a_game),
          CASE(the_history_of_a_large_scene_stays_in_its_budget),
          CASE(rewinding_stepping_slowing_or_another_resolver_marks_a_session_assisted))
