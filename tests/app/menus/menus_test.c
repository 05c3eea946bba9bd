// The title, the choice of an upgrade, and the keys that must do no harm by accident.

#include "app/driver.h"
#include "view/kit/signs.h"

static Shell *start_choosing(void) {
    Shell *shell = start_game(NULL);
    offer_upgrades(shell);
    rest_hands(shell);
    return shell;
}

static void assert_took(Shell *shell, int index) {
    const Upgrade wanted = run_state(game_of(shell))->offer[index];
    shell_update(shell, GAME_TICK / 100); // a frame may pass with no tick
    assert_true(is_on(shell, SCREEN_PLAY));
    run_frames(shell, 5);
    assert_true(is_on(shell, SCREEN_PLAY));
    assert_int_equal(game_of(shell)->upgrades, 1U << wanted);
    tap(shell, KEY_ESCAPE);
    assert_true(shows(shell, upgrade_name(wanted)));
}

static void tap_the_middle(Shell *shell) {
    shell_draw(shell);
    touch(shell, INPUT_TOUCH, 1, rect_centre(ui_page(&shell->ui)));
    touch(shell, INPUT_TOUCH_END, 1, rect_centre(ui_page(&shell->ui)));
}

TEST(enter_at_the_title_starts_a_run_even_after_a_storm) {
    Shell *shell = start(NULL);
    choose(shell, "Storm");
    assert_ptr_equal(game_of(shell)->mode, &storm_mode);
    game_of(shell)->score = 4321;
    go(shell, SCREEN_TITLE);
    choose(shell, "End it");
    assert_true(shows(shell, "Today 4,321") && !shows(shell, "Best"));
    tap(shell, KEY_ENTER);
    assert_ptr_equal(game_of(shell)->mode, &run_mode);
    finish(shell);
}

TEST(the_scores_screen_has_a_tab_for_each_board) {
    const Path folder = new_folder();
    char *sample = read_file("tests/samples/scores-v3.txt");
    put(folder.text, "scores.txt", sample);
    free(sample);
    Shell *shell = start(folder.text);
    shell->app.launch.daily_seed = 20270102;
    assert_true(shows(shell, "Best 64,000") && shows(shell, "Today 4,000"));
    choose(shell, "Scores");
    const char *const tabs[] = {"Sector 6, seed 12", "No table", "Today, the best of all",
                                "2027-02-03", "48,210"};
    for (size_t i = 0; i < COUNT_OF(tabs); i++) {
        assert_true(shows(shell, tabs[i]));
        tap(shell, (Button)(KEY_1 + (i + 1) % COUNT_OF(tabs)));
        assert_false(shows(shell, tabs[i]));
    }
    finish(shell);
}

TEST(an_upgrade_is_taken_by_enter_its_number_or_a_click) {
    Shell *shell = start_choosing();
    tap(shell, KEY_RIGHT);
    tap(shell, KEY_ENTER);
    assert_took(shell, 1);
    finish(shell);

    shell = start_choosing();
    tap(shell, KEY_3);
    assert_took(shell, 2);
    finish(shell);

    shell = start_choosing();
    look(shell);
    press_at(shell, rect_centre(ui_page(&shell->ui)));
    assert_took(shell, 1);
    finish(shell);
}

TEST(no_flying_key_takes_an_upgrade_or_leaves_the_choice) {
    Shell *shell = start_choosing();
    for (int control = 0; control < CONTROLS; control++) {
        for (int binding = 0; binding < BINDINGS; binding++) {
            const Button button = shell->app.profile.settings.buttons[control][binding];
            run_frames(shell, 90);
            tap(shell, button == PAD_A || button == PAD_B ? BUTTON_NONE : button);
            send(shell, INPUT_REPEAT, button);
            assert_true(is_on(shell, SCREEN_UPGRADES));
        }
    }
    tap(shell, PAD_B);
    choose(shell, "Resume");
    assert_true(is_on(shell, SCREEN_UPGRADES));
    finish(shell);
}

static void press_a(Shell *shell) {
    tap(shell, PAD_A);
}

TEST(a_thumb_that_is_still_firing_takes_no_upgrade_until_it_has_rested) {
    void (*const thumbs[])(Shell *) = {press_a, tap_the_middle};
    for (int i = 0; i < 2; i++) {
        Shell *shell = start_game(NULL);
        offer_upgrades(shell);
        shell_draw(shell);
        for (int press = 0; press < 12; press++) {
            run_frames(shell, 20);
            thumbs[i](shell);
            assert_true(is_on(shell, SCREEN_UPGRADES));
        }
        run_frames(shell, 60);
        thumbs[i](shell);
        assert_took(shell, i);
        finish(shell);
    }
}

TEST(every_upgrade_has_a_sign) {
    for (int upgrade = 0; upgrade < UPGRADES; upgrade++) {
        assert_int_not_equal(signs_of_upgrades[upgrade][0].shape, SIGN_END);
    }
}

TEST(no_one_key_however_often_pressed_voids_a_run) {
    const Path folder = new_folder();
    for (int i = 0; i < 2 * KEY_PAD_ENTER; i++) {
        Shell *shell = start_game(folder.text);
        workspace_of(shell)->panel = i % 2;
        run_frames(shell, 2);
        const Button key = (Button)(i / 2);
        for (int press = 0; press < 2; press++) {
            tap(shell, key);
            send(shell, INPUT_REPEAT, key);
            run_frames(shell, 1);
        }
        assert_int_equal(workspace_of(shell)->origin.seed, 1);
        assert_false(workspace_of(shell)->session.assisted);
        finish(shell);
    }
}

TEST(a_control_that_would_lose_its_last_key_gets_one_in_return) {
    Settings settings = settings_usual();
    assert_true(settings_bind(&settings, CONTROL_FIRE, KEY_DOWN));
    assert_true(settings_bind(&settings, CONTROL_FIRE, KEY_S));
    assert_int_equal(settings.buttons[CONTROL_FIRE][BINDING_KEY], KEY_S);
    assert_int_equal(settings.buttons[CONTROL_FIRE][BINDING_OTHER_KEY], KEY_DOWN);
    assert_int_equal(settings.buttons[CONTROL_SHIELD][BINDING_KEY], KEY_SPACE);

    settings.buttons[CONTROL_LEFT][BINDING_KEY] = BUTTON_NONE; // as an old file may have it
    settings.buttons[CONTROL_LEFT][BINDING_OTHER_KEY] = BUTTON_NONE;
    assert_false(settings_bind(&settings, CONTROL_LEFT, KEY_SPACE));
    assert_int_equal(settings.buttons[CONTROL_SHIELD][BINDING_KEY], KEY_SPACE);
}

TEST(however_they_are_bound_every_control_keeps_a_key_and_a_button_of_its_own) {
    Settings settings = settings_usual();
    Random random = {1};
    for (int round = 0; round < 5000; round++) {
        const Control bound = (Control)random_below(&random, CONTROLS);
        const Button button = (Button)((round % 2 ? PAD_A : KEY_A) + random_below(&random, 9));
        assert_true(settings_bind(&settings, bound, button));
        assert_int_equal(settings_use_of(&settings, button).control, bound);
        for (int i = 0; i < 2 * CONTROLS; i++) {
            const Button first = settings.buttons[i / 2][settings_first_binding(i % 2)];
            assert_int_equal(settings_use_of(&settings, first).control, i / 2);
        }
    }
}

TEST(reduced_motion_sets_defaults_and_is_never_stored) {
    const Path folder = new_folder();
    Launch launch = {.folder = folder.text, .reduced_motion = true};
    Shell *shell = shell_create(&launch, app_screens);
    int *values = shell->app.profile.settings.values;
    assert_true(!values[SETTING_SHAKE] && !values[SETTING_FLASHES]);
    values[SETTING_SHAKE] = 50;
    app_save_settings(&shell->app);
    values[SETTING_VOLUME] = 10;
    app_save_settings(&shell->app);
    finish(shell);
    for (int reduced = 0; reduced < 2; reduced++) {
        launch.reduced_motion = reduced;
        shell = shell_create(&launch, app_screens);
        assert_int_equal(shell->app.profile.settings.values[SETTING_SHAKE], 50);
        assert_int_equal(shell->app.profile.settings.values[SETTING_FLASHES], !reduced);
        finish(shell);
    }
}

RUN_TESTS(CASE(reduced_motion_sets_defaults_and_is_never_stored),
          CASE(enter_at_the_title_starts_a_run_even_after_a_storm),
          CASE(the_scores_screen_has_a_tab_for_each_board),
          CASE(an_upgrade_is_taken_by_enter_its_number_or_a_click),
          CASE(no_flying_key_takes_an_upgrade_or_leaves_the_choice),
          CASE(a_thumb_that_is_still_firing_takes_no_upgrade_until_it_has_rested),
          CASE(every_upgrade_has_a_sign), CASE(no_one_key_however_often_pressed_voids_a_run),
          CASE(a_control_that_would_lose_its_last_key_gets_one_in_return),
          CASE(however_they_are_bound_every_control_keeps_a_key_and_a_button_of_its_own))
