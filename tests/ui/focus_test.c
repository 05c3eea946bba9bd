#include "rig.h"

TEST(the_home_canvas_has_the_keys_until_the_focus_leaves) {
    App *app = start(declare_canvas);
    click(app, 50, 25);
    tap(app, KEY_SPACE);
    assert_int_equal(app->key.button, KEY_SPACE);
    assert_int_equal(app->presses[0], 1);
    give(app, (Input){.kind = INPUT_PRESS, .button = KEY_TAB});
    assert_int_equal(app->key.kind, INPUT_CANCEL);
    tap(app, KEY_SPACE);
    assert_int_equal(app->presses[0], 2);
    assert_true(tap(app, KEY_ESCAPE));
    assert_string_equal(focused(app)->label, "Canvas");
    assert_false(tap(app, KEY_ESCAPE));
    finish(app);
}

TEST(tab_goes_both_ways_and_arrows_go_by_place) {
    App *app = start(declare_canvas);
    tap_with_shift(app, KEY_TAB);
    assert_string_equal(focused(app)->label, "Volume");
    tap(app, KEY_RIGHT);
    assert_true(app->value == 5);
    tap(app, KEY_END);
    assert_true(app->value == 100);
    tap(app, PAD_UP);
    assert_string_equal(focused(app)->label, "More");
    tap(app, PAD_LEFT);
    assert_string_equal(focused(app)->label, "Go");
    tap(app, PAD_BACK);
    assert_string_equal(focused(app)->label, "Canvas");
    finish(app);
}

TEST(a_shortcut_needs_its_own_modifier) {
    App *app = start(declare_canvas);
    tap_with_ctrl(app, KEY_G);
    tap(app, KEY_S);
    assert_int_equal(app->presses[0], 0);
    tap(app, KEY_G);
    tap_with_ctrl(app, KEY_S);
    assert_int_equal(app->presses[0], 2);
    finish(app);
}

TEST(a_list_follows_the_focus_and_wraps) {
    App *app = start(declare_list);
    tap(app, KEY_UP);
    assert_int_equal(focused(app)->argument, 39);
    assert_true(rect_encloses(app->scroll.window, focused(app)->rect));
    tap(app, PAD_DOWN);
    assert_int_equal(focused(app)->argument, 0);
    assert_true(app->scroll.offset == 0);
    finish(app);
}

TEST(a_screen_can_send_the_focus_down_a_list) {
    App *app = start(declare_list);
    ui_show_focus(&app->ui, app->ui.list.nodes.items[30].id);
    draw(app);
    assert_true(focused(app)->argument > 25);
    assert_true(rect_encloses(app->scroll.window, focused(app)->rect));
    finish(app);
}

TEST(a_held_pad_button_repeats_as_a_key_does) {
    App *app = start(declare_list);
    give(app, (Input){.kind = INPUT_PRESS, .button = PAD_DOWN});
    pass(app, 1);
    give(app, (Input){.kind = INPUT_RELEASE, .button = PAD_DOWN});
    const int row = focused(app)->argument;
    assert_in_range(row, 9, 15);
    give(app, (Input){.kind = INPUT_PRESS, .button = PAD_A});
    pass(app, 1);
    assert_int_equal(focused(app)->argument, row);
    assert_int_equal(app->presses[row], 1);
    finish(app);
}

RUN_TESTS(CASE(a_screen_can_send_the_focus_down_a_list),
          CASE(the_home_canvas_has_the_keys_until_the_focus_leaves),
          CASE(tab_goes_both_ways_and_arrows_go_by_place), CASE(a_shortcut_needs_its_own_modifier),
          CASE(a_list_follows_the_focus_and_wraps), CASE(a_held_pad_button_repeats_as_a_key_does))
