// What a game ends with: its slow last rock, its best chain, its figures and its ending.
#include "app/driver.h"
#include "game/rules/ship.h"
#include "game/tables.h"

static void die(Shell *app, int lives_left) {
    Game *game = game_of(app);
    game->lives = lives_left + 1;
    game->ship.shielded = false;
    ship_kill(game, (Death){.killer = KIND_ROCK, .point = game->wave.spawn});
}

static Shell *lose_with_a_score(void) {
    Shell *app = start_game(NULL);
    run_frames(app, 30);
    game_of(app)->score = 500;
    die(app, 0);
    run_until(app, SCREEN_GAME_OVER);
    return app;
}

static void tap_and_type(Shell *app, Button button, const char *text) {
    send(app, INPUT_PRESS, button);
    type(app, text);
    send(app, INPUT_RELEASE, button);
}

TEST(the_best_chain_is_replayed_to_the_bit_long_after_the_history_has_lost_it) {
    static uint64_t hashes[SECONDS(40)];
    Shell *app = start_game(NULL);
    const Game *game = game_of(app);
    workspace_of(app)->autopilot = true;
    while (game->ticks + 2 < COUNT_OF(hashes)) {
        shell_update(app, GAME_TICK);
        Game whole = {0};
        Error error;
        game_copy(&whole, game);
        if (carom_step_is_under_way(whole.world)) {
            game_run_tick(&whole, (carom_Until){.time = GAME_TICK}, &error);
        }
        hashes[game->ticks] = game_hash(&whole);
        game_free(&whole);
    }
    Highlight *highlight = &play_of(app)->game_over.highlight;
    history_free(&workspace_of(app)->session.history);
    assert_true(highlight_exists(highlight));
    const Game *again = highlight->replay.session.sim.game;
    for (int showing = 0; showing < 2; showing++) {
        assert_true(again->figures.best.points < highlight->chain.points);
        while (!highlight->replay.arrived) {
            highlight_update(highlight, FRAME);
        }
        assert_int_equal(game_hash(again), hashes[again->ticks]);
        assert_int_equal(again->figures.best.points, highlight->chain.points);
        while (highlight->replay.arrived) {
            highlight_update(highlight, FRAME);
        }
    }
    finish(app);
}

TEST(a_storm_is_replayed_exactly_though_few_of_its_ticks_have_snapshots) {
    Shell *app = start(NULL);
    Error error;
    assert_true(shell_open(app, (Route){.to = SCREEN_PLAY, .mode = &storm_mode}, &error));
    workspace_of(app)->autopilot = true;
    run_frames(app, 60);
    const Session *session = &workspace_of(app)->session;
    Replay replay = {0};
    assert_true(
        replay_begin(&replay, &session->history, game_of(app)->ticks, session->sim.phase, 50));
    while (!replay.arrived) {
        replay_advance(&replay, FRAME);
    }
    assert_int_equal(game_hash(replay.session.sim.game), game_hash(game_of(app)));
    replay_free(&replay);
    finish(app);
}

TEST(time_slows_before_the_last_rock_breaks_and_that_is_not_practice) {
    Shell *app = start_game(NULL);
    Workspace *workspace = workspace_of(app);
    workspace->autopilot = true;
    for (int frame = 0; !game_of(app)->wave.clear_ticks; frame++) {
        assert_true(frame < 60 * 200);
        run_frames(app, 1);
    }
    assert_at_least(workspace->drama.drop, 0.6);
    run_frames(app, 150);
    assert_near(workspace->drama.drop, 0, 0);
    assert_false(workspace->session.assisted);
    finish(app);
}

TEST(steering_through_a_death_does_not_skip_its_replay) {
    Shell *app = start_game(NULL);
    run_frames(app, 60);
    die(app, 2);
    run_until(app, SCREEN_REPLAY);
    for (int i = 0; i < 6; i++) {
        tap(app, i % 2 ? KEY_LEFT : KEY_SPACE);
        run_frames(app, 12);
        assert_true(is_on(app, SCREEN_REPLAY));
    }
    tap(app, KEY_ESCAPE);
    assert_true(is_on(app, SCREEN_PLAY));
    finish(app);
}

TEST(a_flying_key_spells_no_name_until_the_keys_have_been_still) {
    Shell *app = lose_with_a_score();
    for (int i = 0; i < 20; i++) {
        tap_and_type(app, KEY_A, "a");
        run_frames(app, 30);
    }
    run_frames(app, 30);
    send(app, INPUT_REPEAT, KEY_D); // held since before the screen came up
    type(app, "d");
    assert_string_equal(play_of(app)->game_over.name, "");
    tap_and_type(app, KEY_A, "A");
    tap_and_type(app, KEY_D, "d");
    assert_string_equal(play_of(app)->game_over.name, "Ad");
    finish(app);
}

TEST(game_over_shows_the_seed_and_can_play_it_again) {
    Shell *app = lose_with_a_score();
    const uint64_t seed = workspace_of(app)->origin.seed;
    assert_true(shows(app, "Game over") && shows(app, "Seed") && shows(app, "Best chain"));
    run_frames(app, 30);
    tap(app, KEY_TAB);
    assert_true(is_on(app, SCREEN_PLAY));
    assert_int_equal(workspace_of(app)->origin.seed, seed);
    go(app, SCREEN_PLAY);
    assert_int_not_equal(workspace_of(app)->origin.seed, seed);
    finish(app);
}

static Shell *win(void) {
    Shell *app = start_game(NULL);
    Game *game = game_of(app);
    run_frames(app, 1);
    game->score = 500;
    *run_state(game) = (Run){.wait = WAIT_ENDING, .won = true};
    run_until(app, SCREEN_ENDING);
    assert_false(shows(app, "Fly on"));
    run_frames(app, 250);
    assert_true(shows(app, "Fly on"));
    assert_int_equal(app->ui.sounds.mood.theme, THEME_VICTORY);
    return app;
}

TEST(the_ending_leads_on_to_endless_play) {
    Shell *app = win();
    tap(app, KEY_ENTER);
    run_frames(app, 10);
    assert_false(is_on(app, SCREEN_ENDING));
    assert_true(game_is_choosing(game_of(app)));
    finish(app);
}

TEST(or_to_a_name_for_the_score) {
    Shell *app = win();
    tap(app, KEY_ESCAPE);
    run_frames(app, 30);
    assert_true(shows(app, "The run is won"));
    type(app, "Ann");
    tap(app, KEY_ENTER);
    assert_string_equal(app->ui.profile.scores.boards[BOARD_RUN].entries[0].name, "Ann");
    assert_true(app->ui.profile.scores.boards[BOARD_RUN].entries[0].won);
    finish(app);
}

TEST(a_stroke_at_a_table_is_one_chain_to_music_of_its_own) {
    Shell *app = start(NULL);
    Error error;
    assert_true(shell_open(app, (Route){.to = SCREEN_TABLE}, &error));
    tap(app, KEY_T);
    run_until(app, SCREEN_TABLE_CLEARED);
    assert_int_equal(game_of(app)->figures.caroms, table_state(game_of(app))->strokes);
    assert_int_equal(app->ui.sounds.mood.theme, THEME_TABLE);
    finish(app);
}

RUN_TESTS(CASE(a_stroke_at_a_table_is_one_chain_to_music_of_its_own),
          CASE(the_best_chain_is_replayed_to_the_bit_long_after_the_history_has_lost_it),
          CASE(a_storm_is_replayed_exactly_though_few_of_its_ticks_have_snapshots),
          CASE(time_slows_before_the_last_rock_breaks_and_that_is_not_practice),
          CASE(steering_through_a_death_does_not_skip_its_replay),
          CASE(a_flying_key_spells_no_name_until_the_keys_have_been_still),
          CASE(game_over_shows_the_seed_and_can_play_it_again),
          CASE(the_ending_leads_on_to_endless_play), CASE(or_to_a_name_for_the_score))
