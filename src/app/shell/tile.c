#include "app/shell/tile.h"

enum { UPRIGHT_FROM_HEIGHT = 190, UPRIGHT_WORDS = 146, NOTE_HEIGHT = 20 };

typedef struct Tile {
    const SignPart *sign;
    const char *name, *text, *note;
    bool selected;
} Tile;

WidgetState tile_draw_face(Ui *ui, Widget widget) {
    const WidgetState state = ui_add(ui, widget);
    const Rect face = rect_grow(widget.rect, -TILE_GAP);
    const double lit = 0.1 * (state.focused || widget.on) + 0.1 * state.pressed;
    draw_rect(&ui->picture, face, color_mix(COLOR_PANEL, UI_ACCENT, lit));
    draw_frame(&ui->picture, face, (Pen){widget.on ? UI_ACCENT : COLOR_RULE, 1.4, 0});
    return state;
}

// The largest size, up to `size`, at which the text fits the room.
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

void tile_draw(Ui *ui, Widget widget, const SignPart *sign) {
    const Tile tile = {sign, widget.label, widget.help, widget.text ? widget.text : "",
                       tile_draw_face(ui, widget).focused};
    const Rect face = rect_grow(widget.rect, -TILE_GAP);
    const bool upright = rect_size(face).y >= UPRIGHT_FROM_HEIGHT;
    Rect inside = rect_grow(face, -14);
    if (!upright) {
        inside.min.y -= 7;
        inside.max.y += 7;
    }
    (upright ? draw_upright : draw_level)(ui, inside, &tile);
}
