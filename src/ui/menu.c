#include "ui/widgets.h"

#include <assert.h>

enum { ROW_HEIGHT = 46, LEAST_ROW_HEIGHT = 32, ROW_PAD = 8, ROW_TEXT = 24 };
enum { SWITCH_WIDTH = 44, SWITCH_RADIUS = 11 };

// In a row narrower than this, a text goes under its label.
enum { ONE_LINE_FROM = 520 };

void menu_add(Ui *ui, Menu *menu, Widget row) {
    assert(menu->count < MENU_MOST_ROWS);
    row.label = ui_keep(ui, row.label);
    row.text = ui_keep(ui, row.text);
    row.help = ui_keep(ui, row.help);
    menu->rows[menu->count++] = row;
}

double menu_height(const Menu *menu) {
    return menu->count * ROW_HEIGHT;
}

static void draw_switch(DrawList *list, Rect room, bool on) {
    const double y = rect_centre(room).y;
    const Vec2 ends[] = {{room.min.x + SWITCH_RADIUS, y}, {room.max.x - SWITCH_RADIUS, y}};
    const Color slot = on ? color_mix(COLOR_BUTTON, UI_ACCENT, 0.5) : COLOR_RULE;
    draw_disc(list, ends[0], SWITCH_RADIUS, slot);
    draw_disc(list, ends[1], SWITCH_RADIUS, slot);
    draw_rect(list, (Rect){{ends[0].x, y - SWITCH_RADIUS}, {ends[1].x, y + SWITCH_RADIUS}}, slot);
    draw_disc(list, ends[on], SWITCH_RADIUS - 3, on ? COLOR_WHITE : COLOR_QUIET);
}

static void draw_pair(DrawList *list, Rect strip, const Widget *row, TextStyle style) {
    const Vec2 size = rect_size(strip);
    const bool stacked = size.x < ONE_LINE_FROM;
    const double label_size = stacked ? real_min(style.size, 0.38 * size.y) : style.size;
    const TextStyle quiet =
        style_title(0.75 * label_size, COLOR_QUIET, stacked ? ALIGN_LEFT : ALIGN_RIGHT);
    const Rect value =
        stacked ? rect_cut_bottom(&strip, 0.5 * size.y)
                : rect_cut_right(&strip, real_min(label_width(quiet, row->text), 0.65 * size.x));
    strip.min.y += stacked ? 3 : 0;
    strip.max.x -= ROW_PAD;
    draw_label(list, strip, style_title(label_size, style.color, ALIGN_LEFT), row->label);
    draw_label(list, value, quiet, row->text);
}

void ui_row(Ui *ui, Widget row, double text_size) {
    DrawList *list = &ui->picture;
    TextStyle style = style_title(text_size, COLOR_TEXT, ALIGN_CENTRE);
    if (row.role == ROLE_SLIDER) {
        ui_slider(ui, row, style);
        return;
    }
    const WidgetState state = ui_add(ui, row);
    if (state.focused || state.pressed || (row.role == ROLE_CHOICE && row.on)) {
        draw_rect(list, rect_grow(row.rect, -2),
                  color_fade(UI_ACCENT, state.pressed ? 0.25 : 0.13));
        style.color = UI_ACCENT;
    }
    style.color = color_fade(style.color, row.disabled ? 0.4 : 1);
    Rect strip = row.rect;
    rect_cut_left(&strip, ROW_PAD);
    rect_cut_right(&strip, ROW_PAD);
    if (row.role == ROLE_TOGGLE) {
        draw_switch(list, rect_cut_right(&strip, SWITCH_WIDTH), row.on);
        style.align = ALIGN_LEFT;
    }
    if (row.text && row.text[0]) {
        draw_pair(list, strip, &row, style);
    } else {
        draw_label(list, strip, style, row.label);
    }
}

// One size for all the rows, at which the longest fits.
static double text_size(const Ui *ui, const Menu *menu, Vec2 row) {
    double size = real_min(ROW_TEXT, 0.6 * row.y) * ui_text_scale(ui);
    for (const Widget *widget = menu->rows; widget < menu->rows + menu->count; widget++) {
        const double room = row.x - 2 * ROW_PAD - (widget->role == ROLE_TOGGLE) * SWITCH_WIDTH;
        const double width = label_width(style_title(ROW_TEXT, 0, ALIGN_LEFT), widget->label);
        size = real_min(size, ROW_TEXT * room / width);
        // A slider that has no room beside its label goes under it.
        size = widget->role == ROLE_SLIDER && row.x < ONE_LINE_FROM ? real_min(size, 0.36 * row.y)
                                                                    : size;
    }
    return floor(size);
}

static double least_row_height(const Ui *ui, const Menu *menu, double width) {
    for (const Widget *row = menu->rows; row < menu->rows + menu->count; row++) {
        if (row->text[0] && width < ONE_LINE_FROM + 2 * ROW_PAD) {
            return ROW_HEIGHT; // for two lines
        }
    }
    return ui_target(ui, LEAST_ROW_HEIGHT);
}

void ui_menu(Ui *ui, const Menu *menu, Scroll *scroll, Rect rect) {
    const Vec2 room = rect_size(rect);
    const Vec2 row = {
        room.x, real_clamp(room.y / menu->count, least_row_height(ui, menu, room.x), ROW_HEIGHT)};
    const double size = text_size(ui, menu, row);
    Rect rest = ui_scroll_begin(ui, scroll, rect, "Menu");
    for (int i = 0; i < menu->count; i++) {
        Widget widget = menu->rows[i];
        widget.rect = rect_cut_top(&rest, row.y);
        ui_row(ui, widget, size);
    }
    ui_scroll_end(ui, rest.min.y);
}

void ui_menu_dialog(Ui *ui, const Menu *menu, Scroll *scroll, Dialog dialog) {
    dialog.size.y = menu_height(menu);
    ui_menu(ui, menu, scroll, ui_dialog(ui, dialog));
}
