// What a game ends with: its slow last rock, its best chain, its figures and its ending.
#include "app/driver.h"
#include "game/rules/ship.h"
#include "game/tables.h"

static void die(Shell *shell, int lives_left) {
    Game *game = game_of(shell);
    game->lives = lives_left + 1;
    game->ships[0].shielded = false;
    ship_kill(game, game->ships, (Death){.killer = KIND_ROCK, .point = game->sector.spawn});
}

TEST(the_best_chain_is_replayed_to_the_bit_long_after_the_history_has_lost_it) {
    static uint64_t hashes[SECONDS(40)];
    Shell *shell = start_game(NULL);
    const Game *game = game_of(shell);
    workspace_of(shell)->autopilot = true;
    while (game->ticks + 2 < COUNT_OF(hashes)) {
        shell_update(shell, GAME_TICK);
        Game whole = {0};
        Error error;
        game_copy(&whole, game);
        if (carom_step_is_under_way(whole.world)) {
            game_run_tick(&whole, (carom_Until){.time = GAME_TICK}, &error);
        }
        hashes[game->ticks] = game_hash(&whole);
        game_free(&whole);
    }
    Highlight *highlight = &play_of(shell)->game_over.highlight;
    history_free(&workspace_of(shell)->session.history);
    highlight_begin(highlight, &workspace_of(shell)->session);
    assert_true(highlight_exists(highlight));
    const Game *again = highlight->replay.session.sim.game;
    for (int showing = 0; showing < 2; showing++) {
        assert_true(again->stats.best.points < highlight->chain.points);
        while (!highlight->replay.arrived) {
            highlight_update(highlight, FRAME, 0);
        }
        assert_int_equal(game_hash(again), hashes[again->ticks]);
        assert_int_equal(again->stats.best.points, highlight->chain.points);
        while (highlight->replay.arrived) {
            highlight_update(highlight, FRAME, 0);
        }
    }
    finish(shell);
}

TEST(a_storm_is_replayed_exactly_though_few_of_its_ticks_have_snapshots) {
    Shell *shell = start(NULL);
    Error error;
    assert_true(shell_open(shell, (Route){.to = SCREEN_PLAY, .mode = &storm_mode}, &error));
    workspace_of(shell)->autopilot = true;
    run_frames(shell, 60);
    const Session *session = &workspace_of(shell)->session;
    Replay replay = {0};
    assert_true(replay_begin(&replay, session, game_of(shell)->ticks, session->sim.phase, 50));
    while (!replay.arrived) {
        replay_advance(&replay, FRAME);
    }
    assert_int_equal(game_hash(replay.session.sim.game), game_hash(game_of(shell)));
    replay_free(&replay);
    finish(shell);
}

TEST(time_slows_before_the_last_rock_breaks_and_that_is_not_practice) {
    Shell *shell = start_game(NULL);
    Workspace *workspace = workspace_of(shell);
    workspace->autopilot = true;
    for (int frame = 0; !game_of(shell)->sector.clear_ticks; frame++) {
        assert_true(frame < 60 * 200);
        run_frames(shell, 1);
    }
    assert_at_least(workspace->drama.drop, 0.6);
    run_frames(shell, 150);
    assert_near(workspace->drama.drop, 0, 0);
    assert_false(workspace->session.assisted);
    finish(shell);
}

TEST(steering_through_a_death_does_not_skip_its_replay) {
    Shell *shell = start_game(NULL);
    run_frames(shell, 60);
    die(shell, 2);
    run_until(shell, SCREEN_REPLAY);
    for (int i = 0; i < 6; i++) {
        tap(shell, i % 2 ? KEY_LEFT : KEY_SPACE);
        run_frames(shell, 12);
        assert_true(is_on(shell, SCREEN_REPLAY));
    }
    tap(shell, KEY_ESCAPE);
    assert_true(is_on(shell, SCREEN_PLAY));
    finish(shell);
}

static Shell *win(void) {
    Shell *shell = start_game(NULL);
    Game *game = game_of(shell);
    run_frames(shell, 1);
    game->score = 500;
    *run_state(game) = (Run){.wait = WAIT_ENDING, .won = true};
    run_until(shell, SCREEN_ENDING);
    assert_false(shows(shell, "Fly on"));
    run_frames(shell, 250);
    assert_true(shows(shell, "Fly on"));
    assert_int_equal(shell->app.sounds.mood.theme, THEME_VICTORY);
    return shell;
}

TEST(the_ending_leads_on_to_endless_play) {
    Shell *shell = win();
    tap(shell, KEY_ENTER);
    run_frames(shell, 10);
    assert_false(is_on(shell, SCREEN_ENDING));
    assert_true(game_is_choosing(game_of(shell)));
    finish(shell);
}

TEST(or_to_a_name_for_the_score) {
    Shell *shell = win();
    tap(shell, KEY_ESCAPE);
    choose(shell, "Resume");
    choose(shell, "Stop here");
    run_frames(shell, 30);
    assert_true(shows(shell, "The run is won"));
    type(shell, "Ann");
    tap(shell, KEY_ENTER);
    assert_string_equal(scores_ranking(&shell->app.profile.scores, BOARD_NORMAL, 0).entries[0].name,
                        "Ann");
    assert_true(scores_ranking(&shell->app.profile.scores, BOARD_NORMAL, 0).entries[0].won);
    finish(shell);
}

TEST(a_stroke_at_a_table_is_one_chain_to_music_of_its_own) {
    Shell *shell = start(NULL);
    Error error;
    assert_true(shell_open(shell, (Route){.to = SCREEN_TABLE}, &error));
    tap(shell, KEY_T);
    run_until(shell, SCREEN_TABLE_CLEARED);
    assert_int_equal(game_of(shell)->stats.caroms, table_state(game_of(shell))->strokes);
    assert_int_equal(shell->app.sounds.mood.theme, THEME_TABLE);
    finish(shell);
}

RUN_TESTS(CASE(a_stroke_at_a_table_is_one_chain_to_music_of_its_own),
          CASE(the_best_chain_is_replayed_to_the_bit_long_after_the_history_has_lost_it),
          CASE(a_storm_is_replayed_exactly_though_few_of_its_ticks_have_snapshots),
          CASE(time_slows_before_the_last_rock_breaks_and_that_is_not_practice),
          CASE(steering_through_a_death_does_not_skip_its_replay),

          CASE(the_ending_leads_on_to_endless_play), CASE(or_to_a_name_for_the_score))
