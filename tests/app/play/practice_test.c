#include "app/driver.h"

TEST(a_stray_key_does_not_make_a_game_practice_but_a_button_does) {
    const struct {
        Button key;
        const char *label;
    } aids[] = {{KEY_Y, "Autopilot"}, {KEY_T, "Fast shots"}, {KEY_L, "Endless"}};
    for (size_t i = 0; i < COUNT_OF(aids); i++) {
        Shell *shell = start_game(NULL);
        tap(shell, aids[i].key);
        assert_false(workspace_of(shell)->session.assisted);
        assert_non_null(strstr(notice_of(shell), "practice"));
        press(shell, "Lab");
        press(shell, "Practice");
        press(shell, aids[i].label);
        assert_true(widget_called(shell, aids[i].label).widget.on);
        tap(shell, aids[i].key);
        assert_false(widget_called(shell, aids[i].label).widget.on);
        assert_true(workspace_of(shell)->session.assisted);
        finish(shell);
    }
}

TEST(taking_over_from_the_autopilot_sets_no_score) {
    Shell *shell = start(NULL);
    shell->app.launch.autopilot = true;
    go(shell, SCREEN_PLAY);
    run_frames(shell, 200);
    tap(shell, KEY_Y);
    assert_true(game_of(shell)->score > 0 && !workspace_of(shell)->autopilot);
    assert_int_equal(game_over_score(&play_of(shell)->game_over, &shell->app).points, 0);
    finish(shell);
}

TEST(dust_comes_and_goes_and_leaves_a_game_its_score) {
    Shell *shell = start_game(NULL);
    const Session *session = &workspace_of(shell)->session;
    for (int i = 0; i < 3; i++) {
        tap(shell, KEY_EQUALS);
    }
    run_frames(shell, 30);
    assert_in_range(session->dust.grains, 500, 1000);
    for (int i = 0; i < 5; i++) {
        tap(shell, KEY_MINUS);
    }
    run_frames(shell, 1);
    assert_int_equal(session->dust.grains, 0);
    assert_false(session->assisted);
    finish(shell);
}

TEST(a_rewound_tick_keeps_the_aids_that_it_had) {
    Shell *shell = start_game(NULL);
    Workspace *workspace = workspace_of(shell);
    workspace->autopilot = workspace->fast_shots = workspace->endless = true;
    run_frames(shell, 120);
    session_step_tick(&workspace->session);
    workspace_advance(workspace, &shell->app);
    const uint64_t hash = game_hash(game_of(shell));
    workspace->fast_shots = workspace->endless = false;
    session_seek(&workspace->session, workspace->session.history.count - 1);
    workspace_advance(workspace, &shell->app);
    assert_true(game_of(shell)->last_input.fast_shots);
    assert_int_equal(game_hash(game_of(shell)), hash);
    finish(shell);
}

RUN_TESTS(CASE(a_stray_key_does_not_make_a_game_practice_but_a_button_does),
          CASE(taking_over_from_the_autopilot_sets_no_score),
          CASE(dust_comes_and_goes_and_leaves_a_game_its_score),
          CASE(a_rewound_tick_keeps_the_aids_that_it_had))
