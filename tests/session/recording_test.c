// A game's recording, and playing it back.

#include "lab/stand.h"
#include "session/replay.h"

// A game, and its hash after each tick.
typedef struct Played {
    Session session;
    ARRAY(uint64_t) hashes;
} Played;

static int below(Random *random, int count) {
    return (int)random_below(random, (uint32_t)count);
}

static void start(Played *played, const Mode *mode, uint64_t seed, int players) {
    GameSetup setup = game_setup(mode, seed);
    setup.players = players;
    *played = (Played){0};
    session_start_game(&played->session, setup, (carom_Options){0});
}

static void play(Played *played, int ticks) {
    const Game *game = played->session.sim.game;
    for (int i = 0; i < ticks; i++) {
        stand_step(&played->session);
        array_resize(&played->hashes, game->ticks + 1);
        played->hashes.items[game->ticks] = game_hash(game);
    }
}

static void finish(Played *played) {
    session_free(&played->session);
    array_free(&played->hashes);
}

static void start_playback(Session *session, const Played *played) {
    session_start_playback(session, &played->session.recording, played->session.sim.game->ticks,
                           GAME_TICK);
    instruments_attach(session);
}

static void assert_as_played(const Session *session, const Played *played) {
    const Game *game = session->sim.game;
    assert_int_equal(game_hash(game), played->hashes.items[game->ticks]);
}

// Among the seeks come some that are given up half way, play that stops in mid-tick, and changes of
// broad phase.
static void seek_at_random(const Played *played, Random *random, int seeks) {
    Session session;
    start_playback(&session, played);
    const int last = (int)session.playback.last;
    for (int i = 0; i < seeks; i++) {
        if (below(random, 3) == 0) {
            playback_seek(&session.playback, below(random, last));
            stand_work(&session, -INFINITY);
        }
        const int near = (int)session.playback.head.tick + below(random, 9) - 4;
        const int tick = below(random, 3) ? below(random, last + 20) - 10 : near;
        playback_seek(&session.playback, tick);
        stand_work(&session, INFINITY);
        assert_int_equal(session.sim.game->ticks, (int)real_clamp(tick, 1, last));
        assert_as_played(&session, played);
        assert_int_equal(session.events.count, 0);
        session_select_broad(&session, carom_broad_method(2 * (size_t)below(random, 2)));
        session.paused = false;
        stand_frame(&session, below(random, 5) * 0.007);
        if (below(random, 2)) {
            stand_step(&session);
            assert_as_played(&session, played);
        }
    }
    session_free(&session);
}

TEST(any_seeks_give_the_hash_that_the_game_had_whatever_was_rewound) {
    for (int seed = 1; seed <= 4; seed++) {
        Random random = {(uint64_t)seed};
        Played played;
        start(&played, &run_mode, (uint64_t)seed, 1 + seed % MOST_PLAYERS);
        for (int part = 0; part < 6; part++) {
            Session *session = &played.session;
            stand_seek(session, (size_t)below(&random, (int)session->history.count + 1));
            session->options.resolver = (carom_Resolver)below(&random, 3);
            play(&played, 300 + below(&random, 900));
        }
        seek_at_random(&played, &random, 60);
        finish(&played);
    }
}

TEST(so_do_seeks_in_a_storm) {
    Played played;
    start(&played, &storm_mode, 1, 1);
    play(&played, 40);
    seek_at_random(&played, &(Random){1}, 5);
    finish(&played);
}

TEST(a_playback_runs_to_the_instant_at_which_the_game_stopped) {
    Played played;
    Session session;
    start(&played, &run_mode, 2, 1);
    play(&played, 500);
    played.session.paused = false;
    stand_frame(&played.session, GAME_TICK / 3);
    const Simulation *end = &played.session.sim;
    session_start_playback(&session, &played.session.recording, end->game->ticks, end->phase);
    for (int frame = 0; frame < 50; frame++) {
        stand_frame(&session, 0.1);
    }
    assert_true(playback_has_arrived(&session.playback, &session.sim));
    assert_near(session_time(&session), session_time(&played.session), 0);
    assert_int_equal(game_hash(session.sim.game), game_hash(end->game));
    assert_int_equal(session.history.count, 0);
    session_free(&session);
    finish(&played);
}

TEST(a_playback_that_has_strayed_is_put_right_by_the_next_keyframe) {
    Played played;
    Session session;
    start(&played, &run_mode, 2, 1);
    play(&played, 200);
    start_playback(&session, &played);
    stand_run(&session, 10);
    session.sim.game->score += 5;
    stand_run(&session, 150);
    assert_as_played(&session, &played);
    session_free(&session);
    finish(&played);
}

// A storm's keyframes are large, so with a gap of one tick they soon fill the room.
TEST(keyframes_thin_out_to_stay_within_the_bound) {
    Played played;
    start(&played, &storm_mode, 1, 1);
    Recording *recording = &played.session.recording;
    play(&played, 1);
    recording->gap = 1;
    while (recording->gap < 4) {
        play(&played, 1);
        assert_at_most((double)recording_bytes(recording), RECORDING_BYTES);
    }
    for (size_t i = 0; i < recording->keyframes.count; i++) {
        assert_int_equal(recording->keyframes.items[i].head.tick, 4 * i);
    }
    seek_at_random(&played, &(Random){2}, 8);
    finish(&played);
}

TEST(bookmarks_tell_of_the_game_as_it_was_last_played) {
    Played played;
    start(&played, &run_mode, 1, 1);
    const Game *game = played.session.sim.game;
    while (game->sector.number < 3) {
        play(&played, 1);
    }
    const uint64_t third = game->ticks;
    play(&played, 100);
    stand_seek(&played.session, 0);
    play(&played, 1);
    assert_int_equal(game->sector.number, 2);
    assert_true(bookmarks_sector_start(&played.session.recording.bookmarks, third) < game->ticks);
    play(&played, (int)(third - game->ticks) + 10);

    Bookmarks all = bookmarks_finish(&played.session.recording.bookmarks, game);
    int sectors = 0;
    int64_t best = 0;
    ARRAY_EACH (const Bookmark, bookmark, &all) {
        assert_true(bookmark == all.items || bookmark[-1].tick < bookmark->tick);
        sectors += bookmark->kind == BOOKMARK_SECTOR;
        best = bookmark->points > best ? bookmark->points : best;
    }
    assert_int_equal(sectors, 3);
    assert_int_equal(best, game->stats.best.points);
    assert_int_equal(bookmarks_sector_start(&all, game->ticks), third);

    Replay replay = {0};
    assert_true(
        replay_begin(&replay, &played.session, game->ticks, GAME_TICK, (uint64_t)SECONDS(20)));
    assert_int_equal(replay.session.sim.game->ticks, third);
    assert_true(
        replay_begin(&replay, &played.session, third - 1, GAME_TICK, (uint64_t)SECONDS(11)));
    assert_int_equal(replay.session.sim.game->ticks, third - 1 - (uint64_t)SECONDS(11));
    replay_free(&replay);
    array_free(&all);
    finish(&played);
}

RUN_TESTS(CASE(any_seeks_give_the_hash_that_the_game_had_whatever_was_rewound),
          CASE(so_do_seeks_in_a_storm),
          CASE(a_playback_runs_to_the_instant_at_which_the_game_stopped),
          CASE(a_playback_that_has_strayed_is_put_right_by_the_next_keyframe),
          CASE(keyframes_thin_out_to_stay_within_the_bound),
          CASE(bookmarks_tell_of_the_game_as_it_was_last_played))
