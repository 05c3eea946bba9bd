#include "app/editor/panels.h"

#include "app/editor/actions.h"
#include "app/editor/canvas.h"
#include "app/editor/input.h"
#include "app/editor/sheet.h"

enum { BUTTON_HEIGHT = 36, SHEET_WIDTH = 270, GROUP_GAP = 14, ROOMY_FROM = 1100, PAD = 4 };

static bool is_roomy(const Ui *ui) {
    return ui_page(ui).max.x >= ROOMY_FROM;
}

static TextStyle button_style(const Ui *ui, const Widget *button) {
    return style_title(is_roomy(ui) ? 15 : 13, button->act == actions_try ? COLOR_LIVE : COLOR_TEXT,
                       ALIGN_CENTRE);
}

// Gives each button its place, and returns the height of them all.
static double lay_out_toolbar(Toolbar *toolbar, const Ui *ui) {
    Flow flow = {.room = rect_grow(ui_page(ui), -PAD), .height = ui_target(ui, BUTTON_HEIGHT)};
    for (int i = 0; i < toolbar->count; i++) {
        Widget *button = &toolbar->buttons[i];
        const bool starts_group = i && strcmp(toolbar->groups[i], toolbar->groups[i - 1]) != 0;
        const double gap = is_roomy(ui) && starts_group ? GROUP_GAP : 0;
        const double width = label_width(button_style(ui, button), button->label);
        button->rect = flow_next(&flow, gap + ui_target(ui, width + (is_roomy(ui) ? 20 : 12)));
        rect_cut_left(&button->rect, gap);
    }
    return flow_height(&flow) + 2 * PAD;
}

// A toggle is only lit, with no box to tick, which saves a phone a row.
static void draw_button(Ui *ui, const Widget *button) {
    TextStyle style = button_style(ui, button);
    const Color ink = ui_button_face(ui, *button);
    style.color = ink == COLOR_TEXT ? style.color : ink;
    draw_label(&ui->picture, rect_grow(button->rect, -PAD), style, button->label);
}

static void draw_status(const Editor *editor, Ui *ui, Rect status, const char *tool_help) {
    const size_t count = editor->sketch.overlaps.count;
    const Phrase overlaps =
        text_format("%zu overlap%s, marked with a cross.", count, count == 1 ? "" : "s");
    const Widget *indicated = ui_indicated(ui);
    const char *hint = tool_help;
    if (indicated && indicated->help[0]) {
        hint = indicated->help;
    } else if (editor->sketch.selected.count == 1 && editor->tool <= TOOL_BOX) {
        hint = "Drag it to move it. The square resizes, the ring turns, the arrow sets velocity.";
    }
    rect_cut_left(&status, 2 * PAD);
    draw_paragraph(&ui->picture, rect_grow(status, -PAD),
                   style_title(13, count ? COLOR_ENEMY : COLOR_QUIET, ALIGN_LEFT),
                   count ? overlaps.text : hint);
}

void panels_draw(Editor *editor, Ui *ui) {
    Toolbar toolbar = actions_toolbar(editor);
    Rect rest = ui_page(ui);
    const Vec2 page = rect_size(rest);
    const Rect top = rect_cut_top(&rest, lay_out_toolbar(&toolbar, ui));
    const Rect sheet = page.x > 1.15 * page.y && page.x > 2 * SHEET_WIDTH
                           ? rect_cut_right(&rest, SHEET_WIDTH)
                           : rect_cut_bottom(&rest, 0.4 * rect_size(rest).y);
    const int lines = rect_size(rest).x < 900 ? 2 : 1;
    const Rect status = rect_cut_bottom(&rest, lines * LABEL_LINE + 2 * PAD);
    editor->view = ui->notice.room = rest;

    const Camera camera = editor_camera(editor);
    ui_group(ui, "Arena");
    input_add_canvas(editor, ui);
    actions_add_shortcuts(editor, ui);
    editor_draw_canvas(editor, ui, &camera);

    draw_clip(&ui->picture, ui_page(ui));
    draw_rect(&ui->picture, top, COLOR_PANEL);
    for (int i = 0; i < toolbar.count; i++) {
        ui_group(ui, toolbar.groups[i]);
        draw_button(ui, &toolbar.buttons[i]);
    }
    draw_status(editor, ui, status, toolbar.buttons[1 + editor->tool].help);
    sheet_draw(editor, ui, sheet);
}
