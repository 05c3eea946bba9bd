#include "app/editor/sheet.h"

#include "app/editor/drag.h"

enum { ROW_HEIGHT = 32, HEADING_HEIGHT = 26, PAD = 4 };

// The actions of a row have its property as their argument.

static void step(Call call, int direction) {
    Editor *editor = call.state;
    Error error;
    drag_cancel(editor);
    if (property_applies(&editor->sketch, (Property)call.argument) &&
        !property_step(&editor->sketch, (Property)call.argument, direction, &error)) {
        editor_refuse(call.app->ui, &error);
    }
}

static void step_down(Call call) {
    step(call, -1);
}

static void step_up(Call call) {
    step(call, 1);
}

static void press_value(Call call) {
    if (property_info((Property)call.argument)->choices) {
        step_up(call);
    } else {
        app_go(call.app,
               (Route){.to = SCREEN_NUMBER, .index = (size_t)call.argument, .state = call.state});
    }
}

// Of the row that has the focus; -1 if none has.
static int focused_property(const Ui *ui) {
    const Node *node = ui_find(ui, ui->focus);
    return node && node->parent ? node->widget.argument : -1;
}

static void step_focused(Call call) {
    const int direction = call.argument;
    call.argument = focused_property(call.app->ui);
    if (call.argument >= 0) {
        step(call, direction);
    }
}

static void focus_next_row(Call call) {
    Ui *ui = call.app->ui;
    const int from = focused_property(ui);
    const int start = from < 0 && call.argument < 0 ? 0 : from;
    for (int i = 1; i <= PROPERTIES; i++) {
        const int property = (start + PROPERTIES + i * call.argument) % PROPERTIES;
        ARRAY_EACH (const Node, node, &ui->list.nodes) {
            if (node->widget.act == press_value && node->widget.argument == property) {
                ui_show_focus(ui, node->id);
                return;
            }
        }
    }
}

static void add_shortcuts(Editor *editor, Ui *ui) {
    // clang-format off
    static const Widget shortcuts[] = {
        {.label = "Previous property", .act = focus_next_row, .argument = -1,
         .key = KEY_LEFT_BRACKET},
        {.label = "Next property", .act = focus_next_row, .argument = 1,
         .key = KEY_RIGHT_BRACKET, .pad = PAD_RIGHT_SHOULDER},
        {.label = "Lower it", .act = step_focused, .argument = -1,
         .key = KEY_MINUS, .pad = PAD_LEFT_TRIGGER},
        {.label = "Raise it", .act = step_focused, .argument = 1,
         .key = KEY_EQUALS, .pad = PAD_RIGHT_TRIGGER},
    };
    // clang-format on
    for (size_t i = 0; i < COUNT_OF(shortcuts); i++) {
        Widget shortcut = shortcuts[i];
        shortcut.state = editor;
        shortcut.repeats = true;
        ui_shortcut(ui, shortcut);
    }
}

static void draw_button(Ui *ui, Widget button, double size, const char *words) {
    const Color ink = ui_button_face(ui, button);
    const bool is_value = button.act == press_value;
    const TextStyle style = style_title(size, is_value ? ink : COLOR_QUIET, ALIGN_CENTRE);
    if (is_value) {
        draw_label(&ui->picture, rect_grow(button.rect, -PAD), style, words);
    } else {
        draw_text(&ui->picture, rect_centre(button.rect), style, "%s", words);
    }
}

static void draw_row(Editor *editor, Ui *ui, Rect row, Property property) {
    const PropertyInfo *info = property_info(property);
    const Phrase value = property_text(&editor->sketch, property);
    const Phrase less = text_format("%s: %s", info->name, info->choices ? "previous" : "less");
    const Phrase more = text_format("%s: %s", info->name, info->choices ? "next" : "more");
    const double side = rect_size(row).y;
    const Rect right = rect_cut_right(&row, side);
    const Rect middle = rect_cut_right(&row, real_max(0.54 * (rect_size(row).x - side), side));
    const Rect left = rect_cut_right(&row, side);
    const Widget buttons[] = {
        {.label = less.text, .rect = left, .act = step_down, .repeats = !info->choices},
        {.label = info->name, .text = value.text, .rect = middle, .act = press_value},
        {.label = more.text, .rect = right, .act = step_up, .repeats = !info->choices}};
    const char *const words[] = {info->choices ? "<" : "-", value.text, info->choices ? ">" : "+"};
    draw_label(&ui->picture, row, style_title(12, COLOR_QUIET, ALIGN_LEFT), info->name);
    for (int i = 0; i < 3; i++) {
        Widget button = buttons[i];
        button.help = info->help;
        button.state = editor;
        button.argument = (int)property;
        draw_button(ui, button, i == 1 ? 13 : 17, words[i]);
    }
}

static Phrase subject_of(const Sketch *sketch) {
    static const char *const kinds[] = {"Circle", "Box", "Polygon", "Tile map"};
    const carom_Body leader = sketch_body(sketch, sketch_leader(sketch));
    if (sketch->selected.count > 1) {
        return text_format("%s bodies", number_grouped(sketch->selected.count).text);
    }
    return text_format("%s", leader.id ? kinds[carom_shape_def(leader.shape).kind] : "Arena");
}

void sheet_draw(Editor *editor, Ui *ui, Rect sheet) {
    const Sketch *sketch = &editor->sketch;
    draw_rect(&ui->picture, sheet, COLOR_PANEL);
    sheet = rect_grow(sheet, -PAD);
    rect_cut_left(&sheet, PAD);
    rect_cut_right(&sheet, PAD);
    Rect heading = rect_cut_top(&sheet, HEADING_HEIGHT);
    ui_group(ui, "Properties");
    draw_heading(&ui->picture, rect_cut_left(&heading, 100),
                 style_title(16, COLOR_LIVE, ALIGN_LEFT), subject_of(sketch).text);
    draw_label(&ui->picture, heading, style_title(12, COLOR_QUIET, ALIGN_RIGHT),
               document_is_unsaved(editor->document) ? "not saved"
                                                     : editor->document->scene.caption.title);
    add_shortcuts(editor, ui);
    Rect rest = ui_scroll_begin(ui, &editor->sheet, sheet, "Properties");
    for (Property property = 0; property < PROPERTIES; property++) {
        if (property_applies(sketch, property)) {
            draw_row(editor, ui, rect_cut_top(&rest, ui_target(ui, ROW_HEIGHT)), property);
        }
    }
    ui_scroll_end(ui, rest.min.y);
}
