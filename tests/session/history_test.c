// A session's past: scrubbing back through it, and replaying it.

#include "lab/stand.h"
#include "session/replay.h"

static void play_until(Session *session, uint64_t ticks) {
    while (session->sim.ticks < ticks) {
        stand_step(session);
    }
}

TEST(seeking_back_and_running_again_gives_the_same_game) {
    Session session;
    session_start_game(&session, game_setup(&run_mode, 5), (carom_Options){0});
    play_until(&session, 2000);
    const uint64_t hash = game_hash(session.sim.game);
    const uint64_t impacts = session.sim.impacts;
    assert_int_equal(session.history.count, 1200);
    stand_seek(&session, 0);
    assert_int_equal(session.sim.ticks, 801);
    stand_seek(&session, 1199);
    assert_int_equal(game_hash(session.sim.game), hash);
    stand_seek(&session, 300);
    play_until(&session, 1102);
    assert_int_equal(session.history.count, 302);
    play_until(&session, 2000);
    assert_int_equal(game_hash(session.sim.game), hash);
    assert_int_equal(session.sim.impacts, impacts);
    session_free(&session);
}

TEST(the_history_of_a_large_scene_stays_in_its_budget) {
    Session session;
    stand_open(&session, "arena w=4000 h=4000\nswarm count=20000 r=3 seed=1\n");
    History history = {0};
    for (int tick = 0; tick < 700; tick++) {
        session.sim.start = tick / 60.0;
        history_record(&history, &(Snapshot){.sim = session.sim, .seconds = 1 / 60.0});
    }
    size_t bytes = array_bytes(&history.ring);
    ARRAY_EACH (const Snapshot, snapshot, &history.ring) {
        bytes += snapshot->sim.world ? carom_world_stats(snapshot->sim.world).copy_bytes : 0;
    }
    assert_between((double)bytes, HISTORY_BYTES / 4.0, HISTORY_BYTES);
    assert_between(history_seconds(&history), 8, 10);
    history_free(&history);
    session_free(&session);
}

// With no hands on it, the ship is struck in the end.
static void play_until_death(Session *session) {
    while (!session->sim.game->death.tick) {
        assert_at_most(session_time(session), 600);
        session_elapse(session, 0.1);
        while (session_advance(session, INFINITY)) {
            session_begin_tick(session, (GameInput){.ships[0] = {.turn = 40, .thrust = true}});
        }
    }
}

TEST(a_replay_stops_just_before_the_fatal_blow_under_every_resolver) {
    Replay replay = {0};
    for (int resolver = 0; session_resolver_names[resolver]; resolver++) {
        Session session;
        session_start_game(&session, game_setup(&run_mode, 1),
                           (carom_Options){.resolver = (carom_Resolver)resolver});
        play_until_death(&session);
        const Death *death = &session.sim.game->death;
        assert_false(replay_begin(&replay, &session, death->tick + 100, 0, 48));
        assert_true(replay_begin(&replay, &session, death->tick, death->time, 48));
        const Game *game = replay.session.sim.game;
        assert_int_equal(game->ticks, death->tick - 48);
        for (int frame = 0; frame < 100; frame++) {
            replay_advance(&replay, 0.0055);
        }
        assert_true(replay.arrived);
        assert_int_equal(game->ticks, death->tick);
        assert_near(replay.session.sim.phase, death->time, 0);
        assert_true(game->ships[0].id);
        simulation_run(&replay.session.sim, (carom_Until){.time = GAME_TICK}, NULL);
        assert_memory_equal(&game->death.point, &death->point, sizeof death->point);
        session_free(&session);
    }
    replay_free(&replay);
}

RUN_TESTS(CASE(seeking_back_and_running_again_gives_the_same_game),
          CASE(the_history_of_a_large_scene_stays_in_its_budget),
          CASE(a_replay_stops_just_before_the_fatal_blow_under_every_resolver))
