#include "app/shell/card.h"

enum { MARGIN = 6, CROSS_REACH = 7, FOOTNOTE_GAP = 6 };

// From 0 on a phone to 1 on a laptop: how much can be spent on margins and large type.
static double ease_of(const Ui *ui) {
    const Vec2 page = rect_size(ui_page(ui));
    return real_clamp((real_min(page.x, page.y) - 390) / (DRAW_HEIGHT - 390), 0, 1);
}

TextStyle card_prose(const Ui *ui, Color color) {
    const double size = round((14 + 3 * ease_of(ui)) * ui_text_scale(ui));
    return (TextStyle){FONT_MONO, real_max(size, LABEL_SIZE), color, ALIGN_LEFT, 0};
}

static void draw_cross(Ui *ui, Rect rect) {
    Vec2 ends[4];
    rect_corners(rect_around(rect_centre(rect), CROSS_REACH), ends);
    draw_line(&ui->picture, ends[0], ends[2], (Pen){COLOR_QUIET, 2, 0});
    draw_line(&ui->picture, ends[1], ends[3], (Pen){COLOR_QUIET, 2, 0});
    ui_add_hotspot(ui, (Hotspot){.rect = rect, .act = ui_choose_back});
}

static void draw_header(Ui *ui, Rect strip, const Card *card) {
    const double side = rect_size(strip).y;
    rect_cut_left(&strip, side);
    const Rect corner = rect_cut_right(&strip, side);
    if (!card->final) {
        draw_cross(ui, corner);
    }
    draw_label(&ui->picture, strip,
               style_title(0.54 * side * ui_text_scale(ui), COLOR_LIVE, ALIGN_CENTRE), card->title);
}

Rect card_draw(Ui *ui, Card card) {
    DrawList *list = &ui->picture;
    const Rect page = ui_page(ui);
    ui->notice.room = page;
    const Rect clear = ui_below_notice(ui, rect_grow(page, -MARGIN));
    const Vec2 most = rect_size(clear);
    const double ease = ease_of(ui);
    const double pad = round(12 + 16 * ease);
    const double heading = round(UI_TOUCH_TARGET + 20 * ease);
    const double width = real_min(card.size.x + 2 * pad, most.x);
    const TextStyle quiet =
        style_title(round((13 + 3 * ease) * ui_text_scale(ui)), COLOR_QUIET, ALIGN_CENTRE);
    const double footnote = card.footnote ? draw_paragraph(NULL, rect_at(0, 0, width - 2 * pad, 0),
                                                           quiet, card.footnote)
                                          : 0;
    const double foot = footnote > 0 ? footnote + FOOTNOTE_GAP : 0;
    const double height = real_min(heading + card.size.y + foot + 0.7 * pad, most.y);
    const double top = real_max((page.max.y - height) / 2, clear.min.y);
    Rect rest = rect_at((page.max.x - width) / 2, top, width, height);
    draw_clip(list, page);
    draw_rect(list, page, color_fade(COLOR_SPACE, 0.55));
    draw_rect(list, rest, COLOR_PANEL);
    draw_frame(list, rest, (Pen){COLOR_WALL, 1.5, 6});
    draw_header(ui, rect_cut_top(&rest, heading), &card);
    rect_cut_left(&rest, pad);
    rect_cut_right(&rest, pad);
    rect_cut_bottom(&rest, 0.7 * pad);
    if (footnote > 0) {
        draw_paragraph(list, rect_cut_bottom(&rest, footnote), quiet, card.footnote);
        rect_cut_bottom(&rest, FOOTNOTE_GAP);
    }
    return rest;
}

void card_end_page(Layer *layer, Ui *ui, double bottom) {
    scroll_end(ui, &layer->scroll, bottom);
    ui_add_hotspot(ui, (Hotspot){.rect = ui_page(ui), .act = ui_choose_back});
}
