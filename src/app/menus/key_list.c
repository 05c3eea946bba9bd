#include "app/menus/key_list.h"

void key_list_heading(Ui *ui, Rect *rest, const char *text) {
    draw_heading(&ui->picture, rect_cut_top(rest, KEY_LIST_HEADING),
                 style_title(18 * ui_text_scale(ui), COLOR_SHIP, ALIGN_LEFT), text);
}

void key_list_row(DrawList *list, Rect *rest, double letters, TextStyle style, const char *keys,
                  const char *meaning) {
    const double advance = style.size * DRAW_MONO_ADVANCE;
    Rect row = *rest;
    const Rect left =
        rect_cut_left(&row, real_min((letters + 0.1) * advance, 0.62 * rect_size(row).x));
    rect_cut_left(&row, advance);
    TextStyle key_style = style;
    key_style.color = color_fade(COLOR_LIVE, color_opacity(style.color));
    const double height = draw_paragraph(list, left, key_style, keys);
    rect_cut_top(rest, real_max(height, draw_paragraph(list, row, style, meaning)));
}
