#include "ui/widgets.h"

enum { MARGIN = 6, CROSS_REACH = 7, FOOTNOTE_GAP = 6 };

static void draw_cross(Ui *ui, Rect rect, const Dialog *dialog) {
    const WidgetState state = ui_add(ui, (Widget){.label = "Close",
                                                  .rect = rect,
                                                  .act = dialog->close,
                                                  .state = dialog->state,
                                                  .key = KEY_ESCAPE,
                                                  .pad = PAD_B});
    const Pen pen = {state.hovered ? COLOR_WHITE : COLOR_QUIET, 2, 0};
    Vec2 ends[4];
    rect_corners(rect_around(rect_centre(rect), CROSS_REACH), ends);
    draw_line(&ui->picture, ends[0], ends[2], pen);
    draw_line(&ui->picture, ends[1], ends[3], pen);
}

static void draw_title(Ui *ui, Rect strip, const Dialog *dialog) {
    const double side = rect_size(strip).y;
    const TextStyle style = style_title(0.54 * side * ui_text_scale(ui), COLOR_LIVE, ALIGN_CENTRE);
    const Rect corner = rect_cut_right(&strip, side);
    // A long title goes off centre before it shrinks.
    const double spare = rect_size(strip).x - label_width(style, dialog->title);
    rect_cut_left(&strip, real_clamp(spare, MARGIN, side));
    draw_heading(&ui->picture, strip, style, dialog->title);
    if (dialog->close) {
        draw_cross(ui, corner, dialog);
    }
}

Rect ui_dialog(Ui *ui, Dialog dialog) {
    DrawList *list = &ui->picture;
    ui_cover(ui);
    const Rect page = ui_page(ui);
    const Rect clear = ui_below_notice(ui, rect_grow(page, -MARGIN));
    const Vec2 most = rect_size(clear);
    const double ease = ui_ease(ui);
    const double pad = round(12 + 16 * ease);
    const double heading = round(UI_TOUCH_TARGET + 20 * ease);
    const double width = real_min(dialog.size.x + 2 * pad, most.x);
    const TextStyle quiet =
        style_title(round((13 + 3 * ease) * ui_text_scale(ui)), COLOR_QUIET, ALIGN_CENTRE);
    const char *words = dialog.footnote ? dialog.footnote : "";
    const double footnote = draw_paragraph(NULL, rect_at(0, 0, width - 2 * pad, 0), quiet, words);
    const double foot = footnote > 0 ? footnote + FOOTNOTE_GAP : 0;
    const double height = real_min(heading + dialog.size.y + foot + 0.7 * pad, most.y);
    const double top = real_max((page.max.y - height) / 2, clear.min.y);
    Rect rest = rect_at((page.max.x - width) / 2, top, width, height);
    draw_rect(list, page, color_fade(COLOR_SPACE, 0.55));
    draw_rect(list, rest, COLOR_PANEL);
    draw_frame(list, rest, (Pen){COLOR_WALL, 1.5, 6});
    draw_title(ui, rect_cut_top(&rest, heading), &dialog);
    rect_cut_left(&rest, pad);
    rect_cut_right(&rest, pad);
    rect_cut_bottom(&rest, 0.7 * pad);
    draw_paragraph(list, rect_cut_bottom(&rest, footnote), quiet, words);
    rect_cut_bottom(&rest, foot - footnote);
    return rest;
}
