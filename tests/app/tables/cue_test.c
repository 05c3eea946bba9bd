// A stroke's aim and power, by keys, gamepad, mouse and touch.

#include "app/table_driver.h"

static void repeat(Shell *shell, Button button, int times) {
    for (int i = 0; i < times; i++) {
        tap(shell, button);
    }
}

static void mouse(Shell *shell, InputKind kind, Vec2 point) {
    shell_input(shell, &(Input){.kind = kind, .point = point});
}

static Stroke stroke_of(Shell *shell) {
    return attempt_stroke(attempt_of(shell));
}

// As the player finds it: the one body that is filled with a light colour.
static Vec2 ball_in_picture(Shell *shell) {
    shell_draw(shell);
    ARRAY_EACH (const Mark, mark, &shell->ui.picture.marks) {
        if (mark->kind == MARK_DISC &&
            mark->pen.color == color_mix(COLOR_SHIP, COLOR_WHITE, 0.75)) {
            return mark->at;
        }
    }
    fail_msg("there is no cue ball");
    return (Vec2){0, 0};
}

static Vec2 beside(Vec2 point, double x, double y) {
    return vec2_add(point, (Vec2){x, y});
}

TEST(keys_and_a_pad_step_coarsely_and_finely) {
    static const Button devices[][6] = {
        {KEY_LEFT, KEY_RIGHT, KEY_UP, KEY_DOWN, KEY_LEFT_SHIFT, KEY_SPACE},
        {PAD_LEFT, PAD_RIGHT, PAD_UP, PAD_DOWN, PAD_LEFT_SHOULDER, PAD_A}};
    for (size_t i = 0; i < COUNT_OF(devices); i++) {
        const Button *buttons = devices[i];
        Shell *shell = start_two_targets();
        repeat(shell, buttons[0], 3);
        repeat(shell, buttons[3], 4);
        send(shell, INPUT_PRESS, buttons[4]);
        repeat(shell, buttons[1], 7);
        repeat(shell, buttons[2], 3);
        assert_true(shows(shell, "287.7") && shows(shell, "53%"));
        tap(shell, buttons[5]);
        assert_played(shell, "287.7:0.53");
        finish(shell);
    }
}

TEST(what_is_held_goes_on_turning_until_it_is_let_go) {
    Shell *shell = start_two_targets();
    attempt_of(shell)->cue.exact.angle = 0;
    send(shell, INPUT_PRESS, PAD_RIGHT);
    run_frames(shell, 90);
    send(shell, INPUT_CANCEL, BUTTON_NONE);
    const double angle = stroke_of(shell).angle;
    assert_true(angle > 45 && angle < 180);
    run_frames(shell, 30);
    assert_near(stroke_of(shell).angle, angle, 0);
    shell_input(shell, &(Input){.kind = INPUT_STEER, .amount = -0.2});
    run_frames(shell, 60);
    assert_near(stroke_of(shell).angle, angle - 0.8, 0.01);
    finish(shell);
}

TEST(the_mouse_points_and_pulls_back) {
    Shell *shell = start_two_targets();
    const Vec2 at = beside(ball_in_picture(shell), 200, 200);
    mouse(shell, INPUT_POINT, at);
    assert_near(stroke_of(shell).angle, 45, 0);
    mouse(shell, INPUT_CLICK, at);
    mouse(shell, INPUT_POINT, beside(at, -300, -100));
    mouse(shell, INPUT_UNCLICK, beside(at, -300, -100));
    assert_played(shell, "45:1");
    finish(shell);
}

TEST(a_trembling_mouse_keeps_the_aim_that_keys_gave) {
    Shell *shell = start_two_targets();
    const Vec2 at = beside(ball_in_picture(shell), 300, 0);
    mouse(shell, INPUT_POINT, at);
    tap(shell, KEY_RIGHT);
    mouse(shell, INPUT_POINT, beside(at, 1, -2));
    shell_input(shell, &(Input){.kind = INPUT_SCROLL, .amount = -2});
    mouse(shell, INPUT_CLICK, beside(at, 1, -2));
    mouse(shell, INPUT_UNCLICK, beside(at, 2, -2));
    assert_played(shell, "1:0.6");
    finish(shell);
}

TEST(a_mouse_keeps_its_aim_on_the_way_to_the_buttons) {
    Shell *shell = start_two_targets();
    const Vec2 at = beside(ball_in_picture(shell), 200, -200);
    const Vec2 button = place_of_words(shell, "Strike");
    mouse(shell, INPUT_POINT, at);
    run_frames(shell, 30);
    for (int step = 1; step <= 20; step++) {
        mouse(shell, INPUT_POINT, vec2_lerp(at, button, step / 20.0));
        run_frames(shell, 1);
    }
    mouse(shell, INPUT_CLICK, button);
    assert_played(shell, "315:0.7");
    finish(shell);
}

TEST(a_pull_is_called_off_by_going_back_a_right_click_or_escape) {
    Shell *shell = start_two_targets();
    const Vec2 at = beside(ball_in_picture(shell), 300, 0);
    const Input ways[] = {{.kind = INPUT_POINT, .point = at},
                          {.kind = INPUT_OTHER_CLICK, .point = at},
                          {.kind = INPUT_PRESS, .button = KEY_ESCAPE}};
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        mouse(shell, INPUT_CLICK, at);
        mouse(shell, INPUT_POINT, beside(at, -50, 0));
        assert_near(stroke_of(shell).power, 0.3, 0);
        shell_input(shell, &ways[i]);
        mouse(shell, INPUT_UNCLICK, at);
        assert_true(is_on(shell, SCREEN_TABLE));
        assert_played(shell, "");
        assert_near(stroke_of(shell).power, CUE_FIRST_STROKE.power, 0);
    }
    finish(shell);
}

TEST(a_finger_aims_from_anywhere_and_strikes_only_by_the_button) {
    Shell *shell = start_two_targets();
    shell->ui.on_touch = true;
    const Vec2 ball = ball_in_picture(shell);
    tap_at(shell, beside(ball, 0, -150));
    assert_near(stroke_of(shell).angle, 270, 0);
    touch(shell, INPUT_TOUCH, 1, beside(ball, 200, 0));
    touch(shell, INPUT_TOUCH_MOVE, 1, beside(ball, 200, 200));
    touch(shell, INPUT_TOUCH_END, 1, beside(ball, 205, 200));
    assert_near(stroke_of(shell).angle, 315, 0);
    tap_at(shell, place_of_words(shell, "+"));
    const Surround surround = surround_of(attempt_of(shell), &shell->app);
    tap_at(shell, rect_centre(surround_track(&surround)));
    assert_played(shell, "");
    tap_at(shell, place_of_words(shell, "Strike"));
    assert_played(shell, "315.1:0.5");
    finish(shell);
}

TEST(a_sling_follows_the_arena_when_it_is_turned) {
    Shell *shell = start_two_targets();
    shell->ui.window = (Vec2){390, 844};
    shell->ui.on_touch = true;
    const Vec2 ball = ball_in_picture(shell);
    const Vec2 back = beside(ball, 0, -CUE_BALL_REACH - 70);
    touch(shell, INPUT_TOUCH, 1, ball);
    touch(shell, INPUT_TOUCH_MOVE, 1, back);
    touch(shell, INPUT_TOUCH, 2, beside(ball, 100, 200)); // a second finger calls it off
    touch(shell, INPUT_TOUCH_END, 1, back);
    assert_played(shell, "");
    touch(shell, INPUT_TOUCH, 1, ball);
    touch(shell, INPUT_TOUCH_MOVE, 1, back);
    touch(shell, INPUT_TOUCH_END, 1, back);
    assert_played(shell, "0:0.5");
    run_frames(shell, 10);
    assert_near(ball_in_picture(shell).x, ball.x, 1);
    assert_true(ball_in_picture(shell).y > ball.y + 30);
    finish(shell);
}

RUN_TESTS(CASE(keys_and_a_pad_step_coarsely_and_finely),
          CASE(what_is_held_goes_on_turning_until_it_is_let_go),
          CASE(the_mouse_points_and_pulls_back),
          CASE(a_trembling_mouse_keeps_the_aim_that_keys_gave),
          CASE(a_mouse_keeps_its_aim_on_the_way_to_the_buttons),
          CASE(a_pull_is_called_off_by_going_back_a_right_click_or_escape),
          CASE(a_finger_aims_from_anywhere_and_strikes_only_by_the_button),
          CASE(a_sling_follows_the_arena_when_it_is_turned))
