#include "app/shell/tile.h"

enum { UPRIGHT_FROM_HEIGHT = 190, UPRIGHT_WORDS = 146, NOTE_HEIGHT = 20 };

void tile_draw_face(Ui *ui, Rect rect, bool selected) {
    draw_rect(&ui->picture, rect, color_mix(COLOR_PANEL, COLOR_SHIP, selected ? 0.1 : 0));
    draw_frame(&ui->picture, rect,
               selected ? (Pen){COLOR_SHIP, 1.6, 6} : (Pen){COLOR_RULE, 1.4, 0});
}

// As large as fits.
static TextStyle text_style(Rect room, double size, Align align, const char *text) {
    TextStyle style = style_title(round(size), COLOR_QUIET, align);
    while (style.size > LABEL_SIZE && draw_paragraph(NULL, room, style, text) > rect_size(room).y) {
        style.size--;
    }
    return style;
}

static TextStyle name_style(const Tile *tile, double size, Align align) {
    return style_title(size, tile->selected ? COLOR_SHIP : COLOR_TEXT, align);
}

static void draw_upright(Ui *ui, Rect rest, const Tile *tile) {
    DrawList *list = &ui->picture;
    const double scale = ui_text_scale(ui);
    sign_draw(list, tile->sign,
              rect_grow(rect_cut_top(&rest, rect_size(rest).y - UPRIGHT_WORDS), -8));
    draw_label(list, rect_cut_top(&rest, 44), name_style(tile, 24 * scale, ALIGN_CENTRE),
               tile->name);
    draw_label(list, rect_cut_bottom(&rest, NOTE_HEIGHT),
               style_title(15 * scale, COLOR_LIVE, ALIGN_CENTRE), tile->note);
    draw_paragraph(list, rest, text_style(rest, 17 * scale, ALIGN_CENTRE, tile->text), tile->text);
}

static void draw_level(Ui *ui, Rect rest, const Tile *tile) {
    DrawList *list = &ui->picture;
    const double scale = ui_text_scale(ui) * real_clamp(rect_size(rest).x / 480, 0.85, 1);
    const double side = real_min(0.86 * rect_size(rest).y, 0.2 * rect_size(rest).x);
    sign_draw(list, tile->sign, rect_cut_left(&rest, side));
    rect_cut_left(&rest, 0.22 * side);
    const double name_height = real_min(32 * scale, rect_size(rest).y / 2);
    Rect under = rest;
    rect_cut_top(&under, name_height);
    const TextStyle style = text_style(under, 16 * scale, ALIGN_LEFT, tile->text);
    rect_cut_top(&rest, (rect_size(under).y - draw_paragraph(NULL, under, style, tile->text)) / 2);
    Rect heading = rect_cut_top(&rest, name_height);
    const TextStyle note = style_title(15 * scale, COLOR_LIVE, ALIGN_RIGHT);
    const double note_width = real_min(label_width(note, tile->note), 0.65 * rect_size(heading).x);
    draw_label(list, rect_cut_right(&heading, note_width), note, tile->note);
    draw_label(list, heading, name_style(tile, 0.8 * name_height, ALIGN_LEFT), tile->name);
    draw_paragraph(list, rest, style, tile->text);
}

void tile_draw(Ui *ui, Rect rect, Tile tile) {
    tile_draw_face(ui, rect, tile.selected);
    const bool upright = rect_size(rect).y >= UPRIGHT_FROM_HEIGHT;
    Rect inside = rect_grow(rect, -14);
    if (!upright) {
        inside.min.y -= 7;
        inside.max.y += 7;
    }
    (upright ? draw_upright : draw_level)(ui, inside, &tile);
}
