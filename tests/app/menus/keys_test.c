// Binding keys, and the places that name them.

#include "app/driver.h"

static void open_control(Shell *shell, const char *label) {
    choose(shell, "Settings");
    choose(shell, "Controls");
    choose(shell, label);
}

static const Button *buttons_of(const Shell *shell, Control control) {
    return shell->app.profile.settings.buttons[control];
}

TEST(a_rebound_key_flies_the_ship_leaves_its_old_job_and_is_remembered) {
    const Path folder = new_folder();
    Shell *shell = start(folder.text);
    open_control(shell, "Thrust");
    tap(shell, KEY_ESCAPE);
    assert_int_equal(buttons_of(shell, CONTROL_THRUST)[BINDING_KEY], KEY_UP);
    choose(shell, "Fire");
    tap(shell, KEY_W);
    assert_contains(notice_of(shell), "taken from Thrust");
    finish(shell);

    shell = start_game(folder.text);
    tap(shell, KEY_W);
    shell_update(shell, GAME_TICK);
    assert_true(game_of(shell)->last_input.ships[0].fire);
    assert_false(game_of(shell)->ships[0].thrusting);
    finish(shell);
}

TEST(a_key_can_be_removed_unless_it_is_the_last) {
    Shell *shell = start(NULL);
    open_control(shell, "Thrust");
    choose(shell, "Remove Up");
    assert_int_equal(buttons_of(shell, CONTROL_THRUST)[BINDING_KEY], KEY_W);
    assert_int_equal(buttons_of(shell, CONTROL_THRUST)[BINDING_OTHER_KEY], BUTTON_NONE);
    choose(shell, "Remove W");
    assert_contains(notice_of(shell), "only key");
    assert_int_equal(buttons_of(shell, CONTROL_THRUST)[BINDING_KEY], KEY_W);
    finish(shell);
}

TEST(a_key_that_is_refused_says_why) {
    const struct {
        Button key;
        const char *reason;
    } cases[] = {{KEY_LEFT_CTRL, "browser keeps Ctrl"},
                 {KEY_F5, "browser keeps F5"},
                 {KEY_F11, "Full screen"}};
    Shell *shell = start(NULL);
    shell->app.launch.in_browser = true;
    open_control(shell, "Fire");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        tap(shell, cases[i].key);
        assert_contains(notice_of(shell), cases[i].reason);
        assert_true(is_on(shell, SCREEN_REBIND));
    }
    shell->app.launch.in_browser = false;
    tap(shell, KEY_LEFT_CTRL);
    assert_int_equal(buttons_of(shell, CONTROL_FIRE)[BINDING_KEY], KEY_LEFT_CTRL);
    finish(shell);
}

TEST(the_bar_does_not_name_a_key_that_flies) {
    Shell *shell = start_game(NULL);
    assert_true(shows(shell, "Tab\u00A0lab"));
    settings_bind(&shell->app.profile.settings, CONTROL_FIRE, KEY_TAB);
    assert_false(shows(shell, "Tab\u00A0lab"));
    choose(shell, "Lab");
    assert_true(workspace_of(shell)->panel);
    finish(shell);
}

TEST(the_key_list_follows_a_key_that_was_taken_for_flying) {
    Shell *shell = start_game(NULL);
    tap(shell, KEY_F1);
    assert_true(shows(shell, ", P") && shows(shell, "Freeze or run"));
    tap(shell, KEY_F1);
    settings_bind(&shell->app.profile.settings, CONTROL_FIRE, KEY_P);
    settings_bind(&shell->app.profile.settings, CONTROL_THRUST, KEY_K);
    tap(shell, KEY_F1);
    assert_true(!shows(shell, ", P") && !shows(shell, "Freeze or run") && shows(shell, "K, Up"));
    finish(shell);
}

TEST(the_key_list_is_that_of_the_screen_beneath) {
    Shell *shell = start(NULL);
    go(shell, SCREEN_EDITOR);
    tap(shell, KEY_F1);
    assert_true(shows(shell, "Ctrl+Z") && shows(shell, "Full screen"));
    assert_false(shows(shell, "Hyperspace"));
    finish(shell);
}

RUN_TESTS(CASE(a_rebound_key_flies_the_ship_leaves_its_old_job_and_is_remembered),
          CASE(a_key_can_be_removed_unless_it_is_the_last), CASE(a_key_that_is_refused_says_why),
          CASE(the_bar_does_not_name_a_key_that_flies),
          CASE(the_key_list_follows_a_key_that_was_taken_for_flying),
          CASE(the_key_list_is_that_of_the_screen_beneath))
