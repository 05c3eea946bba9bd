#include "rig.h"

static void declare_field(App *app) {
    ui_field(&app->ui, (Widget){.label = "Name",
                                .rect = rect_at(0, 0, 200, 46),
                                .act = count_press,
                                .field = &app->field});
    add_button(app, "Cancel", 1, rect_at(0, 50, 200, 46));
}

static App *start_with(const char *offer) {
    App *app = start(declare_field);
    field_offer(&app->field, offer);
    return app;
}

static void type(App *app, const char *text) {
    give(app, (Input){.kind = INPUT_TEXT, .text = text});
}

TEST(typing_replaces_the_offer_and_the_caret_edits_whole_characters) {
    App *app = start_with("Pilot");
    type(app, "Renée\n");
    assert_string_equal(app->field.text, "Renée");
    tap(app, KEY_LEFT);
    tap(app, KEY_BACKSPACE);
    tap(app, KEY_HOME);
    tap(app, KEY_DELETE);
    type(app, "Ir");
    assert_string_equal(app->field.text, "Irene");
    tap(app, KEY_SPACE);
    tap(app, KEY_S);
    assert_int_equal(app->presses[0], 0);
    tap(app, KEY_ENTER);
    assert_int_equal(app->presses[0], 1);
    finish(app);
}

TEST(a_selection_is_cut_copied_and_replaced) {
    App *app = start_with("one two");
    tap(app, KEY_END);
    for (int i = 0; i < 3; i++) {
        tap_with_shift(app, KEY_LEFT);
    }
    tap_with_ctrl(app, KEY_X);
    assert_string_equal(app->ui.copied.text, "two");
    assert_string_equal(field_trimmed(&app->field).text, "one");
    point(app, INPUT_CLICK, 10, 20);
    point(app, INPUT_UNCLICK, 32, 20);
    type(app, "th");
    assert_string_equal(app->field.text, "the ");
    finish(app);
}

TEST(a_long_paste_is_cut_between_characters) {
    App *app = start_with("");
    for (int i = 0; i < 10; i++) {
        type(app, "éééééé");
    }
    assert_int_equal(strlen(app->field.text), 62);
    app->field.most = 3;
    field_offer(&app->field, "Renée");
    assert_string_equal(app->field.text, "Ren");
    finish(app);
}

TEST(a_key_held_from_an_earlier_screen_types_nothing) {
    App *app = start_with("Pilot");
    give(app, (Input){.kind = INPUT_REPEAT, .button = KEY_D});
    type(app, "d");
    assert_string_equal(app->field.text, "Pilot");
    finish(app);
}

TEST(a_pad_spells_and_can_still_leave) {
    App *app = start_with("Pilot");
    tap(app, PAD_DOWN);
    assert_string_equal(focused(app)->label, "Cancel");
    tap(app, PAD_UP);
    tap(app, PAD_RIGHT);
    tap(app, PAD_UP);
    tap(app, PAD_RIGHT);
    assert_string_equal(app->field.text, "BA");
    tap(app, PAD_RIGHT_SHOULDER);
    assert_string_equal(focused(app)->label, "Cancel");
    finish(app);
}

RUN_TESTS(CASE(typing_replaces_the_offer_and_the_caret_edits_whole_characters),
          CASE(a_selection_is_cut_copied_and_replaced),
          CASE(a_long_paste_is_cut_between_characters),
          CASE(a_key_held_from_an_earlier_screen_types_nothing),
          CASE(a_pad_spells_and_can_still_leave))
