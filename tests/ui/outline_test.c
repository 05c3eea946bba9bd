// What a screen reader is given of a page.

#include "ui/outline.h"
#include "ui/rig.h"

static void write_at(App *app, Rect rect, const char *text) {
    draw_label(&app->ui.picture, rect, style_mono(COLOR_TEXT, ALIGN_LEFT), text);
}

// [widget: details], #heading or text. A > marks what is in a scroll area, and a ~ what is over a
// canvas.
static void assert_outline(const App *app, const char *expected) {
    PageOutline outline = {0};
    char found[512] = "";
    outline_build(&outline, &app->ui);
    ARRAY_EACH (const OutlineItem, item, &outline.items) {
        const Phrase words = text_format("%.*s", (int)item->words.length, item->words.start);
        const Phrase shown =
            item->node ? text_format("[%s:%s]", item->node->widget.label, words.text)
                       : text_format("%s%s", item->kind == TEXT_HEADING ? "#" : "", words.text);
        const size_t length = strlen(found);
        snprintf(found + length, sizeof found - length, "%s%s%s%s", length ? " " : "",
                 item->area ? ">" : "", item->over_canvas ? "~" : "", shown.text);
    }
    assert_string_equal(found, expected);
    outline_free(&outline);
}

static void declare_article(App *app) {
    Ui *ui = &app->ui;
    draw_heading(&ui->picture, rect_at(0, 0, 300, 30), style_mono(COLOR_TEXT, ALIGN_LEFT), "Title");
    ui_add(ui, (Widget){.role = ROLE_CANVAS,
                        .label = "Figure",
                        .rect = rect_at(400, 0, 300, 300),
                        .gesture = note_gesture});
    write_at(app, rect_at(410, 10, 100, 20), "Axis");
    const Rect top = ui_scroll_begin(ui, &app->scroll, rect_at(0, 30, 300, 100), "Text");
    write_at(app, rect_at(0, top.min.y, 300, 20), "First");
    add_button(app, "Hint", 0, rect_at(0, top.min.y + 20, 300, 40));
    write_at(app, rect_at(0, top.min.y + 110, 300, 20), "Hidden"); // where Next is
    ui_scroll_end(ui, top.min.y + 130);
    ui_add(ui, (Widget){.label = "Next", .text = "2", .rect = rect_at(0, 130, 300, 60)});
    write_at(app, rect_at(0, 130, 100, 20), "Next");
    write_at(app, rect_at(100, 130, 100, 20), "2");
    write_at(app, rect_at(0, 150, 100, 20), "Four");
    write_at(app, rect_at(100, 150, 100, 20), "sums");
    write_at(app, rect_at(0, 200, 100, 20), "End");
}

TEST(text_and_widgets_come_in_the_order_they_were_drawn) {
    App *app = start(declare_article);
    ui_notify(&app->ui, "A notice is spoken apart");
    draw(app);
    assert_outline(app,
                   "#Title [Figure:] ~Axis [Text:] >First >[Hint:] >Hidden [Next:Four sums] End");
    finish(app);
}

static void declare_dialog(App *app) {
    declare_article(app);
    const Rect room = ui_dialog(&app->ui, (Dialog){.title = "Sure?", .size = {200, 50}});
    add_button(app, "Yes", 0, room);
}

TEST(a_dialog_hides_what_is_behind_it) {
    App *app = start(declare_dialog);
    assert_outline(app, "#Sure? [Yes:]");
    finish(app);
}

static void declare_groups(App *app) {
    ui_group(&app->ui, "View");
    ui_shortcut(&app->ui, (Widget){.label = "Zoom", .act = count_press, .argument = 2});
    ui_shortcut(&app->ui, (Widget){.label = "Step", .act = count_press, .argument = 1});
    write_at(app, rect_at(0, 0, 100, 20), "Time");
    ui_group(&app->ui, "Time");
    add_button(app, "Stop", 0, rect_at(0, 20, 100, 40));
    add_button(app, "Step", 1, rect_at(100, 20, 100, 40));
    ui_group(&app->ui, "Unused");
    ui_shortcut(&app->ui, (Widget){.label = "Undo", .act = set_value, .disabled = true});
}

TEST(groups_have_headings_and_shortcuts_come_last) {
    App *app = start(declare_groups);
    assert_outline(app, "#Time [Stop:] [Step:] #View [Zoom:]");
    finish(app);
}

TEST(a_scroll_area_is_moved_by_its_value) {
    App *app = start(declare_list);
    ui_set_value(&app->ui, app->ui.list.nodes.items[0].id, 120);
    assert_true(app->scroll.offset == 120);
    ui_set_value(&app->ui, app->ui.list.nodes.items[0].id, 1e9);
    assert_true(app->scroll.offset == 1800);
    finish(app);
}

static void declare_tab_shortcut(App *app) {
    declare_canvas(app);
    ui_shortcut(&app->ui, (Widget){.label = "Panel", .act = count_press, .key = KEY_TAB});
}

TEST(in_a_web_page_tab_leads_out_at_either_end) {
    App *app = start(declare_tab_shortcut);
    app->ui.tab_leaves = true;
    tap_with_shift(app, KEY_TAB); // from home, it is the way to the controls
    assert_string_equal(focused(app)->label, "Volume");
    assert_false(tap(app, KEY_TAB));
    assert_true(tap(app, PAD_RIGHT_SHOULDER));
    assert_string_equal(focused(app)->label, "Canvas");
    app->declare = declare_list;
    pass(app, 1);
    ui_set_focus(&app->ui, app->ui.list.nodes.items[1].id);
    give(app, (Input){.kind = INPUT_PRESS, .button = KEY_LEFT_SHIFT});
    assert_false(tap(app, KEY_TAB));
    assert_int_equal(focused(app)->argument, 0);
    finish(app);
}

RUN_TESTS(CASE(text_and_widgets_come_in_the_order_they_were_drawn),
          CASE(a_dialog_hides_what_is_behind_it),
          CASE(groups_have_headings_and_shortcuts_come_last),
          CASE(a_scroll_area_is_moved_by_its_value),
          CASE(in_a_web_page_tab_leads_out_at_either_end))
