#include "ui/widgets.h"

enum { GAP = 2, PAD = 6, BOX = 14 };

// Faded, not darkened, so that it recedes in the light theme too.
#define DISABLED_OPACITY 0.4

Color ui_button_face(Ui *ui, Widget widget) {
    const WidgetState state = ui_add(ui, widget);
    const Rect face = rect_grow(widget.rect, -GAP);
    const double lit = 0.25 * widget.on + 0.08 * state.hovered + 0.15 * state.pressed;
    const double opacity = widget.disabled ? DISABLED_OPACITY : 1;
    const bool stands_out = (widget.on || widget.preferred) && !widget.disabled;
    const Color accent = widget.accent ? widget.accent : UI_ACCENT;
    draw_rect(&ui->picture, face, color_fade(color_mix(COLOR_BUTTON, accent, lit), opacity));
    if (stands_out) {
        draw_frame(&ui->picture, face, (Pen){accent, 1.2, 0});
    }
    return color_fade(stands_out ? accent : COLOR_TEXT, opacity);
}

Phrase ui_key_name(const Ui *ui, const Widget *widget) {
    const Button button = ui_on_pad(ui) ? widget->pad : widget->key;
    if (ui_on_touch(ui) || (!button && (!widget->letter || ui_on_pad(ui)))) {
        return (Phrase){""};
    }
    return button ? ui->name_button(button) : text_format("Ctrl+%c", widget->letter);
}

static double box_width(const Widget *widget) {
    return widget->role == ROLE_TOGGLE ? BOX + PAD : 0;
}

static double key_width(const Ui *ui, const Widget *widget, TextStyle style) {
    const Phrase key = ui_key_name(ui, widget);
    return key.text[0] ? label_width(style, key.text) + PAD : 0;
}

double ui_button_width(const Ui *ui, Widget widget, TextStyle style) {
    return ui_target(ui, box_width(&widget) + label_width(style, widget.label) + 2 * (GAP + PAD));
}

double ui_keyed_button_width(const Ui *ui, Widget widget, TextStyle style) {
    return ui_target(ui, key_width(ui, &widget, style) + label_width(style, widget.label) +
                             2 * (GAP + PAD));
}

// A long label may have the padding too, before it is shrunk.
static Rect room_for(const Widget *widget, double wanted) {
    Rect room = rect_grow(widget->rect, -GAP);
    const double pad = real_clamp((rect_size(room).x - wanted) / 2, GAP, PAD);
    room.min.x += pad;
    room.max.x -= pad;
    return room;
}

void ui_button(Ui *ui, Widget widget, TextStyle style) {
    const Color ink = ui_button_face(ui, widget);
    Rect room = room_for(&widget, box_width(&widget) + label_width(style, widget.label));
    style.color = ink == COLOR_TEXT && style.color ? style.color : ink;
    style.align = ALIGN_CENTRE;
    if (widget.role == ROLE_TOGGLE) {
        const Vec2 middle = rect_centre(rect_cut_left(&room, BOX));
        rect_cut_left(&room, PAD);
        draw_frame(&ui->picture, rect_around(middle, BOX / 2.0), (Pen){style.color, 1.4, 0});
        draw_rect(&ui->picture, rect_around(middle, widget.on ? 4 : 0), style.color);
    }
    draw_label(&ui->picture, room, style, widget.label);
}

void ui_keyed_button(Ui *ui, Widget widget, TextStyle style) {
    const double key = key_width(ui, &widget, style);
    const Color ink = ui_button_face(ui, widget);
    Rect room = room_for(&widget, key + label_width(style, widget.label));
    const bool fits = key + label_width(style, widget.label) <= rect_size(room).x + 0.5;
    if (key > 0 && fits) {
        const double spare = rect_size(room).x - key - label_width(style, widget.label);
        rect_cut_left(&room, align_offset(style.align, real_max(spare, 0)));
        style.color = color_fade(COLOR_LIVE, widget.disabled ? DISABLED_OPACITY : 1);
        style.align = ALIGN_LEFT;
        draw_label(&ui->picture, rect_cut_left(&room, key), style, ui_key_name(ui, &widget).text);
    } else {
        style.align = ALIGN_CENTRE;
    }
    style.color = ink;
    draw_label(&ui->picture, room, style, widget.label);
}
