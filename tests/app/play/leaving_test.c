// No way out of a game loses it unasked, or loses its score.

#include "app/driver.h"
#include "app/places.h"

static Shell *start_scoring(const char *folder) {
    Shell *shell = start_game(folder);
    game_of(shell)->score = 500;
    run_frames(shell, 5);
    return shell;
}

static void choose_new_run(Shell *shell) {
    tap(shell, KEY_ESCAPE);
    tap(shell, KEY_DOWN);
    tap(shell, KEY_SPACE);
}

static void choose_title(Shell *shell) {
    tap(shell, PAD_START);
    choose(shell, "Title screen");
}

static void follow_a_link(Shell *shell) {
    Error error;
    assert_true(places_follow(shell, text_of("play/storm"), &error));
}

static void close_the_window(Shell *shell) {
    send(shell, INPUT_QUIT, BUTTON_NONE);
}

TEST(every_way_out_asks_first_and_keeps_the_score) {
    void (*const ways[])(Shell *) = {choose_new_run, choose_title, follow_a_link, close_the_window};
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        const Path folder = new_folder();
        Shell *shell = start_scoring(folder.text);
        ways[i](shell);
        assert_true(shows(shell, "Leave this run?"));
        tap(shell, KEY_SPACE);
        assert_true(is_on(shell, SCREEN_PLAY) && !shell->app.quit);
        assert_int_equal(game_of(shell)->score, 500);
        ways[i](shell);
        choose(shell, "End it");
        assert_true(shell->app.quit || is_on(shell, SCREEN_TITLE) || !game_of(shell)->score);
        finish(shell);

        shell = start(folder.text);
        assert_int_equal(scores_ranking(&shell->app.profile.scores, BOARD_NORMAL, 0).count, 1);
        finish(shell);
    }
}

TEST(a_hidden_page_stores_the_score_once_however_the_game_goes_on) {
    const Path folder = new_folder();
    Shell *shell = start_scoring(folder.text);
    send(shell, INPUT_HIDDEN, BUTTON_NONE);
    Shell *other = start(folder.text);
    Ranking runs = scores_ranking(&other->app.profile.scores, BOARD_NORMAL, 0);
    assert_int_equal(runs.count, 1);
    assert_int_equal(runs.entries[0].points, 500);

    game_of(shell)->score = 700;
    send(shell, INPUT_HIDDEN, BUTTON_NONE);
    game_of(shell)->score = 900;
    finish(shell);
    choose(other, "Scores");
    runs = scores_ranking(&other->app.profile.scores, BOARD_NORMAL, 0);
    assert_int_equal(runs.count, 1);
    assert_int_equal(runs.entries[0].points, 900);
    finish(other);
}

TEST(a_stored_score_follows_a_game_that_loses_points_or_becomes_practice) {
    for (int practice = 0; practice < 2; practice++) {
        Shell *shell = start_scoring(NULL);
        send(shell, INPUT_HIDDEN, BUTTON_NONE);
        game_of(shell)->score = practice ? 9000 : 450;
        workspace_of(shell)->session.assisted = practice;
        send(shell, INPUT_HIDDEN, BUTTON_NONE);
        const Ranking runs = scores_ranking(&shell->app.profile.scores, BOARD_NORMAL, 0);
        assert_int_equal(runs.count, !practice);
        assert_int_equal(scores_best(&shell->app.profile.scores, BOARD_NORMAL, 0),
                         practice ? 0 : 450);
        finish(shell);
    }
}

RUN_TESTS(CASE(every_way_out_asks_first_and_keeps_the_score),
          CASE(a_hidden_page_stores_the_score_once_however_the_game_goes_on),
          CASE(a_stored_score_follows_a_game_that_loses_points_or_becomes_practice))
