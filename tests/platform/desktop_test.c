// Being a good guest on the desktop: its processor, its screensaver, its windows and its speakers.

#include "app/clipboard.h"
#include "rig.h"

// Presenting a picture makes the texture again.
static bool presents(Shell *shell, Platform *platform) {
    display_drop_texture(&platform->display);
    run_loop(shell, platform, 1);
    return platform->display.texture;
}

TEST(a_still_picture_is_presented_again_only_when_there_is_cause) {
    Platform *platform = open_platform(160, 90);
    Shell *shell = start_attended_game();
    assert_true(presents(shell, platform));
    tap(shell, KEY_ESCAPE);
    for (int heavy = 0; heavy < 2; heavy++) {
        shell->app.slow_updates = heavy;
        run_loop(shell, platform, 30);
        assert_true(redraw_is_resting(&shell->redraw));
        assert_false(presents(shell, platform));
        SDL_PushEvent(
            &(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_EXPOSED}});
        assert_true(presents(shell, platform));
        assert_false(presents(shell, platform));
        run_loop(shell, platform, 30);
        tap(shell, KEY_DOWN);
        assert_true(presents(shell, platform));
        assert_false(redraw_is_resting(&shell->redraw));
    }
    finish(shell);
    platform_close(platform);
}

TEST(the_time_spent_resting_is_not_played_on_waking) {
    Platform *platform = open_platform(160, 90);
    Shell *shell = start_attended_game();
    tap(shell, KEY_ESCAPE);
    run_loop(shell, platform, 30);
    SDL_PushEvent(
        &(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym.scancode = SDL_SCANCODE_ESCAPE}});
    Error error;
    assert_true(loop_frame(shell, platform, 0.1, &error));
    assert_in_range(game_of(shell)->ticks, 1, GAME_HZ / 60);
    finish(shell);
    platform_close(platform);
}

// Draws one of everything, and alters the `changed`th of the values that go into it.
static int draw_sample(DrawList *list, int changed) {
    int v[16] = {0};
    v[changed] = 1;
    draw_begin(list, (Vec2){100, 100 + v[1]}, (Color)v[2]);
    draw_line(list, (Vec2){0, v[3]}, (Vec2){5, 5}, (Pen){(Color)v[4], v[5], v[6]});
    draw_disc(list, (Vec2){v[7], 0}, v[8], 0);
    draw_rect(list, (Rect){{0, 0}, {5, v[9]}}, 0);
    draw_dot(list, (Vec2){0, v[10]}, 1, 0);
    draw_text(list, (Vec2){0, 0}, (TextStyle){(Font)v[11], v[12], (Color)v[13], (Align)v[14], 0},
              "%d", v[15]);
    return (int)COUNT_OF(v);
}

TEST(any_change_to_a_picture_or_its_window_makes_it_due) {
    const Vec2 window = {160, 90};
    Redraw redraw = {0};
    DrawList list = {0};
    for (int changed = 1; changed < draw_sample(&list, 0); changed++) {
        assert_true(redraw_is_due(&redraw, &list, window));
        assert_false(redraw_is_due(&redraw, &list, window));
        draw_sample(&list, changed);
        assert_true(redraw_is_due(&redraw, &list, window));
    }
    assert_true(redraw_is_due(&redraw, &list, window));
    assert_true(redraw_is_due(&redraw, &list, (Vec2){161, 90}));
    draw_free(&list);
    redraw_free(&redraw);
}

TEST(only_a_gamepad_in_use_holds_off_the_screensaver) {
    Platform *platform = open_platform(160, 90);
    Shell *shell = start_attended_game();
    SDL_Joystick *pad = plug_in();
    run_loop(shell, platform, 2);
    assert_true(SDL_IsScreenSaverEnabled());
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
    run_loop(shell, platform, 2);
    assert_false(SDL_IsScreenSaverEnabled());
    platform->pads.awake_until = clock_seconds();
    run_loop(shell, platform, 1);
    assert_true(SDL_IsScreenSaverEnabled());
    pull_out(pad);
    finish(shell);
    platform_close(platform);
}

TEST(the_setting_follows_a_window_that_is_made_to_cover_its_display) {
    Platform *platform = open_platform(160, 90);
    Shell *shell = start_attended_game();
    SDL_Rect display;
    assert_int_equal(SDL_GetDisplayBounds(0, &display), 0);
    for (int on = 1; on >= 0; on--) {
        SDL_SetWindowSize(platform->window, on ? display.w : 160, on ? display.h : 90);
        run_loop(shell, platform, 1);
        assert_int_equal(shell->app.profile.settings.values[SETTING_FULL_SCREEN], on);
    }
    finish(shell);
    platform_close(platform);
}

static void report_audio(Shell *shell, Platform *platform, Uint32 type) {
    SDL_PushEvent(&(SDL_Event){.adevice = {.type = type, .which = platform->speaker.device}});
    run_loop(shell, platform, 1);
}

TEST(a_speaker_that_keeps_failing_is_tried_ever_less_often_and_a_new_one_at_once) {
    Platform *platform = open_platform(160, 90);
    Shell *shell = start_attended_game();
    Speaker *speaker = &platform->speaker;
    run_loop(shell, platform, 1);
    report_audio(shell, platform, SDL_AUDIODEVICEREMOVED);
    const double waits[] = {1, 2, 4, 8, 16, 32, 60, 60};
    for (size_t i = 0; i < COUNT_OF(waits); i++) {
        assert_true(speaker->device);
        const double before = clock_seconds();
        report_audio(shell, platform, SDL_AUDIODEVICEREMOVED);
        assert_false(speaker->device);
        assert_between(speaker->retry_at - waits[i], before, clock_seconds());
        speaker->retry_at = before;
        run_loop(shell, platform, 1);
    }
    report_audio(shell, platform, SDL_AUDIODEVICEREMOVED);
    report_audio(shell, platform, SDL_AUDIODEVICEADDED);
    assert_true(speaker->device);
    finish(shell);
    platform_close(platform);
}

TEST(a_challenge_is_copied_in_one_copy_of_the_program_and_pasted_in_another) {
    Platform *platform = open_platform(640, 360);
    Shell *sender = start(NULL);
    const Score score = {.points = 4321, .seed = 77, .board = BOARD_HARD, .name = "Zoë"};
    assert_true(scores_file(&sender->app.profile.scores, &(ScoreEntry){0}, &score, NULL, NULL));
    choose(sender, "Scores");
    choose(sender, "Hard");
    choose(sender, "1. Zoë");
    choose(sender, "Copy challenge link");
    run_loop(sender, platform, 1);
    char *copied = platform_paste();
    assert_string_equal(copied, "#play?seed=77&difficulty=hard&by=Zo%C3%AB&beat=4321&rules=3");
    free(copied);
    finish(sender);

    Shell *taker = start(NULL);
    taker->app.launch.scripted = false;
    SDL_PushEvent(&(SDL_Event){
        .key = {.type = SDL_KEYDOWN, .keysym = {SDL_SCANCODE_V, SDLK_v, KMOD_LCTRL, 0}}});
    run_loop(taker, platform, 1);
    clipboard_serve(taker);
    assert_int_equal(game_of(taker)->setup.seed, 77);
    assert_int_equal(game_of(taker)->setup.difficulty, DIFFICULTY_HARD);
    assert_true(shows(taker, "Beat Zoë: 4,321"));

    go(taker, SCREEN_TITLE);
    platform_copy("my password");
    press(taker, "Paste link");
    clipboard_serve(taker);
    assert_true(is_on(taker, SCREEN_TITLE) && strstr(notice_of(taker), "no Carom link"));
    finish(taker);
    platform_close(platform);
}

RUN_TESTS(CASE(a_still_picture_is_presented_again_only_when_there_is_cause),
          CASE(the_time_spent_resting_is_not_played_on_waking),
          CASE(any_change_to_a_picture_or_its_window_makes_it_due),
          CASE(only_a_gamepad_in_use_holds_off_the_screensaver),
          CASE(the_setting_follows_a_window_that_is_made_to_cover_its_display),
          CASE(a_speaker_that_keeps_failing_is_tried_ever_less_often_and_a_new_one_at_once),
          CASE(a_challenge_is_copied_in_one_copy_of_the_program_and_pasted_in_another))
