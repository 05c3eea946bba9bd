// Joining and leaving, and the keys of two players at one keyboard.

#include "app/driver.h"
#include "profile/keyboard.h"

static void tap_on_pad(Shell *shell, int pad, Button button) {
    shell_input(shell, &(Input){.kind = INPUT_PRESS, .button = button, .pad = pad});
    shell_input(shell, &(Input){.kind = INPUT_RELEASE, .button = button, .pad = pad});
}

static int players_of(Shell *shell) {
    return game_of(shell)->setup.players;
}

TEST(the_title_says_how_to_join_and_who_is_seated_and_lets_the_second_leave) {
    Shell *shell = start(NULL);
    assert_true(shows(shell, "press / or a gamepad's X"));
    tap(shell, KEY_SLASH);
    tap(shell, KEY_SLASH);
    assert_true(shows(shell, "1: left keys") && shows(shell, "2: right keys"));
    press(shell, "Leave");
    tap_on_pad(shell, 1, PAD_X);
    assert_true(shows(shell, "1: keyboard") && shows(shell, "2: gamepad"));
    tap(shell, KEY_BACKSPACE);
    choose(shell, "Run");
    assert_int_equal(players_of(shell), 1);
    finish(shell);
}

TEST(two_who_are_seated_play_whatever_the_title_starts) {
    Shell *shell = start(NULL);
    tap(shell, KEY_SLASH);
    press(shell, "Daily run");
    assert_int_equal(players_of(shell), 2);
    assert_true(shows(shell, "P1: turn A D, thrust W, fire Space"));
    assert_true(shows(shell, "P2: turn Left Right, thrust Up, fire /"));
    tap(shell, KEY_ESCAPE);
    choose(shell, "Start again");
    assert_int_equal(players_of(shell), 2);
    finish(shell);
}

TEST(a_game_with_no_score_starts_again_on_its_seed_as_the_second_joins_or_leaves) {
    const Path folder = new_folder();
    Shell *shell = start_game(folder.text);
    const uint64_t seed = game_of(shell)->setup.seed;
    run_frames(shell, 90);
    tap(shell, KEY_SLASH);
    assert_true(players_of(shell) == 2 && game_of(shell)->setup.seed == seed);
    run_frames(shell, 90);
    tap(shell, KEY_BACKSPACE);
    assert_true(players_of(shell) == 1 && game_of(shell)->setup.seed == seed);
    tap_on_pad(shell, 0, PAD_X);
    assert_true(is_on(shell, SCREEN_PLAY) && players_of(shell) == 2);
    run_frames(shell, 90);
    const SavedRuns *saved = &shell->app.profile.saved_runs;
    assert_true(saved->count == 1 && saved->all[0].setup.players == 2);
    finish(shell);
}

TEST(a_stray_press_does_not_spoil_a_game_for_one) {
    Shell *shell = start_game(NULL);
    tap_on_pad(shell, 1, PAD_LEFT);
    tap_on_pad(shell, 1, PAD_X);
    assert_int_equal(players_of(shell), 1);
    game_of(shell)->score = 10;
    tap_on_pad(shell, 0, PAD_X);
    tap(shell, KEY_SLASH);
    assert_true(players_of(shell) == 1 && game_of(shell)->score == 10);
    tap(shell, KEY_3);
    assert_string_equal(notice_of(shell), "Boxes is on. Press 3 again to turn it off.");
    finish(shell);
}

TEST(a_game_for_one_that_is_declined_leaves_both_seated) {
    Shell *shell = start_game(NULL);
    tap_on_pad(shell, 1, PAD_X);
    run_frames(shell, 90);
    assert_true(shell_open(shell, (Route){.to = SCREEN_PLAY, .players = 1}, NULL));
    choose(shell, "Keep playing");
    tap_on_pad(shell, 1, PAD_A);
    assert_true(flying_take(&shell->app).ships[1].fire);
    finish(shell);
}

TEST(the_mouse_goes_with_the_keyboard) {
    Shell *shell = start(NULL);
    tap_on_pad(shell, 0, PAD_Y);
    tap(shell, KEY_SLASH);
    go(shell, SCREEN_PLAY);
    look(shell);
    touch(shell, INPUT_CLICK, 0, (Vec2){400, 400});
    const GameInput input = flying_take(&shell->app);
    assert_true(!input.ships[0].fire && input.ships[1].fire);
    finish(shell);
}

TEST(the_thumbs_stay_on_show_while_the_other_player_presses_a_gamepad) {
    Shell *shell = start_game(NULL);
    touch(shell, INPUT_TOUCH, 0, (Vec2){100, 500});
    tap_on_pad(shell, 0, PAD_X);
    tap_on_pad(shell, 0, PAD_A);
    assert_true(shows(shell, "SHIELD") && shows(shell, "P2: turn stick, thrust RT, fire A"));
    finish(shell);
}

TEST(each_player_rebinds_a_key_and_leaves_the_others_alone) {
    Shell *shell = start(NULL);
    tap(shell, KEY_SLASH);
    go(shell, SCREEN_CONTROLS);
    choose(shell, "Player 2: Thrust");
    tap(shell, KEY_I);
    choose(shell, "Player 1: Fire");
    tap(shell, KEY_F);
    const Settings *settings = &shell->app.profile.settings;
    const Settings shared = keyboard_shared(settings);
    assert_memory_equal(shared.buttons[CONTROL_THRUST], ((Button[]){KEY_W, KEY_I}),
                        2 * sizeof(Button));
    assert_memory_equal(shared.buttons[CONTROL_FIRE], ((Button[]){KEY_F, KEY_SLASH}),
                        2 * sizeof(Button));
    assert_int_equal(settings_use_of(settings, KEY_SLASH).control, CONTROLS);
    finish(shell);
}

TEST(however_they_are_bound_two_players_have_twelve_different_keys) {
    Settings settings = settings_usual();
    Random random = {1};
    for (int round = 0; round < 3000; round++) {
        const Control control = (Control)random_below(&random, CONTROLS);
        const Button key = (Button)(KEY_A + random_below(&random, KEY_SLASH - KEY_A + 1));
        if (round % 3 == 0) {
            settings_unbind(&settings, settings.buttons[control][BINDING_KEY]);
        } else if (round % 3 == 1) {
            settings_bind(&settings, control, key);
        } else {
            keyboard_rebind(&settings, control, round % 2, key);
        }
        const Settings shared = keyboard_shared(&settings);
        for (int i = 0; i < 2 * CONTROLS; i++) {
            const ButtonUse use = settings_use_of(&shared, shared.buttons[i / 2][i % 2]);
            assert_true((int)use.control == i / 2 && use.binding == i % 2);
        }
    }
}

RUN_TESTS(CASE(the_title_says_how_to_join_and_who_is_seated_and_lets_the_second_leave),
          CASE(two_who_are_seated_play_whatever_the_title_starts),
          CASE(a_game_with_no_score_starts_again_on_its_seed_as_the_second_joins_or_leaves),
          CASE(a_stray_press_does_not_spoil_a_game_for_one),
          CASE(a_game_for_one_that_is_declined_leaves_both_seated),
          CASE(the_mouse_goes_with_the_keyboard),
          CASE(the_thumbs_stay_on_show_while_the_other_player_presses_a_gamepad),
          CASE(each_player_rebinds_a_key_and_leaves_the_others_alone),
          CASE(however_they_are_bound_two_players_have_twelve_different_keys))
