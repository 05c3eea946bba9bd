#include "rig.h"

static void finger(App *app, InputKind kind, int which, double x, double y) {
    give(app, (Input){.kind = kind, .finger = which, .point = {x, y}});
}

TEST(a_press_acts_on_release_and_only_where_it_began) {
    App *app = start(declare_canvas);
    point(app, INPUT_CLICK, 50, 25);
    assert_int_equal(app->presses[0], 0);
    point(app, INPUT_UNCLICK, 70, 30);
    assert_int_equal(app->presses[0], 1);
    point(app, INPUT_CLICK, 50, 25);
    point(app, INPUT_UNCLICK, 150, 25);
    assert_int_equal(app->presses[0] + app->presses[1], 1);
    assert_string_equal(app->gestures, "");
    finish(app);
}

TEST(a_run_of_presses_never_lands_on_what_has_changed) {
    App *app = start(declare_canvas);
    click(app, 50, 25);
    click(app, 50, 25);
    assert_int_equal(app->presses[0], 2);
    app->label = "Replace";
    for (int i = 0; i < 8; i++) {
        pass(app, 0.25);
        click(app, 50, 25);
    }
    assert_int_equal(app->presses[0], 2);
    pass(app, 0.5);
    click(app, 50, 25);
    assert_int_equal(app->presses[0], 3);
    finish(app);
}

TEST(what_has_just_appeared_ignores_a_press) {
    App *app = start(declare_canvas);
    app->label = "Other";
    pass(app, 0.1);
    click(app, 50, 25);
    assert_int_equal(app->presses[0], 0);
    pass(app, 0.2);
    point(app, INPUT_CLICK, 50, 25);
    app->label = "Third";
    pass(app, 0.3);
    point(app, INPUT_UNCLICK, 50, 25);
    assert_int_equal(app->presses[0], 0);
    finish(app);
}

TEST(a_held_button_repeats) {
    App *app = start(declare_canvas);
    point(app, INPUT_TOUCH, 150, 25);
    pass(app, 1);
    const int held = app->presses[1];
    assert_in_range(held, 8, 14);
    point(app, INPUT_TOUCH_END, 150, 25);
    pass(app, 1);
    assert_int_equal(app->presses[1], held);
    finish(app);
}

TEST(every_gesture_ends_once) {
    const Input endings[] = {{.kind = INPUT_OTHER_CLICK},
                             {.kind = INPUT_CANCEL},
                             {.kind = INPUT_PRESS, .button = KEY_ESCAPE}};
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        App *app = start(declare_canvas);
        point(app, INPUT_CLICK, 300, 300);
        point(app, INPUT_POINT, 350, 300);
        assert_true(give(app, endings[i]));
        point(app, INPUT_UNCLICK, 350, 300);
        assert_string_equal(app->gestures, "PmC");
        finish(app);
    }
    App *app = start(declare_canvas);
    click(app, 300, 300);
    point(app, INPUT_TOUCH, 300, 300);
    point(app, INPUT_TOUCH_MOVE, 304, 300);
    point(app, INPUT_TOUCH_END, 400, 300);
    point(app, INPUT_TOUCH, 300, 300);
    point(app, INPUT_TOUCH_CANCEL, 300, 300);
    point(app, INPUT_TOUCH, 300, 300);
    pass(app, 1);
    point(app, INPUT_TOUCH_END, 300, 300);
    assert_string_equal(app->gestures, "PTPmDPCPCA");
    finish(app);
}

TEST(a_second_finger_makes_a_pinch) {
    App *app = start(declare_canvas);
    finger(app, INPUT_TOUCH, 1, 300, 300);
    finger(app, INPUT_TOUCH, 2, 400, 300);
    finger(app, INPUT_TOUCH_MOVE, 2, 500, 300);
    assert_string_equal(app->gestures, "PCZ");
    assert_true(app->gesture.doublings == 1 && app->gesture.last.x == 350);
    assert_true(app->gesture.point.x == 400);
    finger(app, INPUT_TOUCH_END, 2, 500, 300);
    finger(app, INPUT_TOUCH_MOVE, 1, 310, 300);
    assert_true(app->gesture.doublings == 0 && app->gesture.point.x == 310);
    finish(app);
}

TEST(a_slider_moves_only_from_its_track_and_leaves_other_fingers_alone) {
    App *app = start(declare_canvas);
    app->value = 100;
    click(app, 40, 75);
    assert_true(app->value == 100);
    pass(app, 1);
    finger(app, INPUT_TOUCH, 1, 300, 300);
    finger(app, INPUT_TOUCH, 2, 400, 75);
    finger(app, INPUT_TOUCH_MOVE, 2, 0, 200);
    assert_true(app->value == 0);
    finger(app, INPUT_TOUCH_CANCEL, 2, 0, 200);
    assert_true(app->value == 100);
    assert_string_equal(app->gestures, "P");
    finish(app);
}

TEST(a_flicked_list_glides_and_a_touch_stops_it) {
    App *app = start(declare_list);
    point(app, INPUT_TOUCH, 100, 190);
    for (int i = 1; i <= 6; i++) {
        point(app, INPUT_TOUCH_MOVE, 100, 190 - 20 * i);
        pass(app, FRAME);
    }
    point(app, INPUT_TOUCH_END, 100, 70);
    const double released = app->scroll.offset;
    pass(app, 0.25);
    assert_true(released >= 100 && app->scroll.offset > released + 100);
    point(app, INPUT_TOUCH, 100, 100);
    point(app, INPUT_TOUCH_END, 100, 100);
    const double stopped = app->scroll.offset;
    pass(app, 1);
    assert_true(app->scroll.offset == stopped);
    assert_memory_equal(app->presses, (int[64]){0}, sizeof app->presses);
    finish(app);
}

TEST(a_list_keeps_its_place_when_it_reflows) {
    App *app = start(declare_list);
    app->scroll.offset = 20 * 50;
    pass(app, 0.1);
    app->ui.window.x = 1400;
    pass(app, 0.1);
    assert_true(app->scroll.offset == 10 * 50);
    finish(app);
}

static void declare_ratio(App *app) {
    ui_slider(&app->ui,
              (Widget){.label = "Bodies",
                       .rect = rect_at(0, 0, 600, 50),
                       .act = set_value,
                       .range = {app->value, 1, 10000, 1, .logarithmic = true}},
              (TextStyle){0});
}

TEST(a_logarithmic_slider_goes_by_ratios_and_never_sticks) {
    App *app = start(declare_ratio);
    click(app, 300, 25);
    assert_near(app->value, 100, 0);
    tap(app, KEY_RIGHT);
    assert_near(app->value, 117, 0);
    tap(app, KEY_HOME);
    tap(app, KEY_RIGHT);
    assert_near(app->value, 2, 0);
    finish(app);
}

RUN_TESTS(CASE(a_logarithmic_slider_goes_by_ratios_and_never_sticks),
          CASE(a_press_acts_on_release_and_only_where_it_began),
          CASE(a_run_of_presses_never_lands_on_what_has_changed),
          CASE(what_has_just_appeared_ignores_a_press), CASE(a_held_button_repeats),
          CASE(every_gesture_ends_once), CASE(a_second_finger_makes_a_pinch),
          CASE(a_slider_moves_only_from_its_track_and_leaves_other_fingers_alone),
          CASE(a_flicked_list_glides_and_a_touch_stops_it),
          CASE(a_list_keeps_its_place_when_it_reflows))
