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

static Vec2 place_on_power(Shell *shell, double percent) {
    const Rect track = widget_called(shell, "Power").widget.track;
    return vec2_lerp(track.min, track.max, (percent - 1) / 99);
}

static Shell *start_on_phone(const char *scene) {
    Shell *shell = start_table(NULL, (Route){.source = "two", .text = text_of(scene)});
    shell_resize(shell, (Vec2){360, 640});
    shell->ui.device = DEVICE_TOUCH;
    look(shell);
    return shell;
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
    const Vec2 button = place_of_widget(shell, "Strike");
    mouse(shell, INPUT_POINT, at);
    run_frames(shell, 30);
    for (int step = 1; step <= 20; step++) {
        mouse(shell, INPUT_POINT, vec2_lerp(at, button, step / 20.0));
        run_frames(shell, 1);
    }
    press_at(shell, button);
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
    shell->ui.device = DEVICE_TOUCH;
    const Vec2 ball = ball_in_picture(shell);
    tap_at(shell, beside(ball, 0, -150));
    assert_near(stroke_of(shell).angle, 270, 0);
    touch(shell, INPUT_TOUCH, 1, beside(ball, 200, 0));
    touch(shell, INPUT_TOUCH_MOVE, 1, beside(ball, 200, 200));
    touch(shell, INPUT_TOUCH_END, 1, beside(ball, 205, 200));
    assert_near(stroke_of(shell).angle, 315, 0);
    press(shell, "Aim clockwise");
    tap_at(shell, place_on_power(shell, 50));
    assert_played(shell, "");
    tap_at(shell, place_of_widget(shell, "Strike"));
    assert_played(shell, "315.1:0.5");
    finish(shell);
}

TEST(a_sling_follows_the_arena_when_it_is_turned) {
    Shell *shell = start_two_targets();
    shell->ui.window = (Vec2){390, 844};
    shell->ui.device = DEVICE_TOUCH;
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

TEST(a_cancelled_touch_or_a_turn_of_the_phone_calls_a_sling_off) {
    for (int turns = 0; turns < 2; turns++) {
        Shell *shell = start_on_phone(TWO_TARGETS);
        const Vec2 back = beside(ball_in_picture(shell), 0, -90);
        touch(shell, INPUT_TOUCH, 1, ball_in_picture(shell));
        touch(shell, INPUT_TOUCH_MOVE, 1, back);
        assert_near(stroke_of(shell).angle, 0, 0);
        if (turns) {
            shell_resize(shell, (Vec2){640, 360});
        }
        touch(shell, turns ? INPUT_TOUCH_END : INPUT_TOUCH_CANCEL, 1, back);
        assert_played(shell, "");
        assert_near(stroke_of(shell).angle, CUE_FIRST_STROKE.angle, 0);
        finish(shell);
    }
}

TEST(a_sling_near_the_edge_reaches_full_power) {
    Shell *shell = start_on_phone("arena w=1080 h=600 version=2\ncircle x=500 y=580 r=16 role=cue\n"
                                  "circle x=500 y=100 r=20 role=target\n");
    const Vec2 ball = ball_in_picture(shell);
    assert_true(ball.x < 100);
    touch(shell, INPUT_TOUCH, 1, ball);
    touch(shell, INPUT_TOUCH_MOVE, 1, (Vec2){6, ball.y});
    touch(shell, INPUT_TOUCH_END, 1, (Vec2){6, ball.y});
    assert_played(shell, "270:1");
    finish(shell);
}

TEST(a_finger_holds_the_step_buttons_and_turns_the_dial) {
    Shell *shell = start_on_phone(TWO_TARGETS);
    const Vec2 plus = place_of_widget(shell, "Aim clockwise");
    touch(shell, INPUT_TOUCH, 1, plus);
    run_frames(shell, 45);
    touch(shell, INPUT_TOUCH_END, 1, plus);
    const double angle = stroke_of(shell).angle;
    assert_between(angle, 290.5, 292);
    press(shell, "More power");
    assert_near(stroke_of(shell).power, 0.71, 0);
    const Vec2 dial = place_of_widget(shell, "Aim");
    tap_at(shell, beside(dial, 30, 0));
    assert_near(stroke_of(shell).angle, angle, 0);
    touch(shell, INPUT_TOUCH, 1, dial);
    touch(shell, INPUT_TOUCH_MOVE, 1, beside(dial, 15, 0));
    touch(shell, INPUT_TOUCH_END, 1, beside(dial, 15, 0));
    assert_near(stroke_of(shell).angle, angle + 3, 1e-9);
    finish(shell);
}

TEST(one_finger_sets_the_power_while_another_aims) {
    Shell *shell = start_on_phone(TWO_TARGETS);
    const Vec2 ball = ball_in_picture(shell);
    touch(shell, INPUT_TOUCH, 2, beside(ball, 0, 80));
    touch(shell, INPUT_TOUCH_MOVE, 2, beside(ball, -80, 80));
    tap_at(shell, place_on_power(shell, 25));
    touch(shell, INPUT_TOUCH_END, 2, beside(ball, -80, 80));
    press(shell, "Strike");
    assert_played(shell, "335:0.25");
    finish(shell);
}

TEST(presses_that_hurry_a_stroke_never_play_the_next) {
    enum { BUTTON, CLOTH, KEY, WAYS };
    for (int way = 0; way < WAYS; way++) {
        Shell *shell = start_two_targets();
        const Vec2 point = way == BUTTON ? place_of_widget(shell, "Strike") : (Vec2){900, 300};
        tap(shell, KEY_SPACE);
        for (int i = 0; i < 40; i++) {
            run_frames(shell, 15);
            if (way == KEY) {
                tap(shell, KEY_SPACE);
            } else {
                press_at(shell, point);
            }
        }
        assert_true(table_is_at_rest(game_of(shell)));
        assert_played(shell, "290:0.7");
        run_frames(shell, 30);
        tap(shell, KEY_SPACE);
        assert_int_equal(table_state(game_of(shell))->strokes, 2);
        finish(shell);
    }
}

TEST(with_the_lab_open_the_ball_is_the_cues_and_the_rest_pans) {
    Shell *shell = start_two_targets();
    tap(shell, KEY_TAB);
    for (int i = 0; i < 2; i++) {
        const Vec2 from = beside(ball_in_picture(shell), i ? 0 : 300, 0);
        mouse(shell, INPUT_CLICK, from);
        mouse(shell, INPUT_POINT, beside(from, 0, -96));
        mouse(shell, INPUT_UNCLICK, beside(from, 0, -96));
        assert_played(shell, i ? "90:0.5" : "");
        assert_true(workspace_of(shell)->framing.offset.y > 0);
    }
    finish(shell);
}

RUN_TESTS(CASE(a_cancelled_touch_or_a_turn_of_the_phone_calls_a_sling_off),
          CASE(a_sling_near_the_edge_reaches_full_power),
          CASE(a_finger_holds_the_step_buttons_and_turns_the_dial),
          CASE(one_finger_sets_the_power_while_another_aims),
          CASE(presses_that_hurry_a_stroke_never_play_the_next),
          CASE(with_the_lab_open_the_ball_is_the_cues_and_the_rest_pans),
          CASE(keys_and_a_pad_step_coarsely_and_finely),
          CASE(what_is_held_goes_on_turning_until_it_is_let_go),
          CASE(the_mouse_points_and_pulls_back),
          CASE(a_trembling_mouse_keeps_the_aim_that_keys_gave),
          CASE(a_mouse_keeps_its_aim_on_the_way_to_the_buttons),
          CASE(a_pull_is_called_off_by_going_back_a_right_click_or_escape),
          CASE(a_finger_aims_from_anywhere_and_strikes_only_by_the_button),
          CASE(a_sling_follows_the_arena_when_it_is_turned))
