#include "ui/parts.h"
#include "ui/widgets.h"

enum { THUMB = 9, THICKNESS = 4, PAD = 8, LEAST_TRACK = 130 };

// Labels get this share of a row, so that the tracks of a menu line up.
#define LABEL_SHARE 0.42

double slider_share(SliderRange range) {
    if (range.high <= range.low) {
        return 0;
    }
    const double value = real_clamp(range.value, range.low, range.high);
    return range.logarithmic ? log(value / range.low) / log(range.high / range.low)
                             : (value - range.low) / (range.high - range.low);
}

double slider_value_at(SliderRange range, double share) {
    return range.logarithmic ? range.low * pow(range.high / range.low, share)
                             : range.low + share * (range.high - range.low);
}

static void draw_track(DrawList *list, const Widget *widget, Color color, bool lit) {
    const double share = slider_share(widget->range);
    Rect rest = widget->track;
    const Rect done = rect_cut_left(&rest, share * rect_size(rest).x);
    const Vec2 thumb = {done.max.x, rect_centre(done).y};
    draw_rect(list, rest, COLOR_RULE);
    draw_rect(list, done, color);
    draw_disc(list, thumb, THUMB + lit, widget->disabled ? color : COLOR_TEXT);
    draw_disc(list, thumb, THUMB - 2, color);
}

// Long enough for a pointer to pick out each step, within reason.
static double wanted_track(SliderRange range) {
    const double steps = range.step > 0 ? (range.high - range.low) / range.step : 0;
    return real_clamp(3 * steps, LEAST_TRACK, 2.5 * LEAST_TRACK);
}

void ui_slider(Ui *ui, Widget widget, TextStyle style) {
    const char *text = widget.text ? widget.text : "";
    Rect rest = widget.rect;
    Rect name = RECT_EMPTY;
    Rect value = RECT_EMPTY;
    style.color = color_fade(style.color ? style.color : UI_ACCENT, widget.disabled ? 0.4 : 1);
    if (style.size > 0) {
        rect_cut_left(&rest, PAD);
        rect_cut_right(&rest, PAD);
        const double width = rect_size(rest).x;
        // At least as wide as "100%", so that the track stays put as the value changes.
        const double words = real_max(label_width(style, text), 3 * style.size);
        if (label_width(style, widget.label) <= LABEL_SHARE * width &&
            (1 - LABEL_SHARE) * width - words >= wanted_track(widget.range)) {
            name = rect_cut_left(&rest, LABEL_SHARE * width);
            value = rect_cut_right(&rest, words);
        } else {
            name = rect_cut_top(&rest, 0.52 * rect_size(rest).y);
            name.min.y += 2;
            style.size = real_min(style.size, floor(0.8 * rect_size(name).y));
            const double both = label_width(style, widget.label) + label_width(style, text) + PAD;
            value = rect_cut_right(&name, width * (label_width(style, text) + PAD / 2.0) / both);
            rest.max.y -= 2;
        }
    }
    widget.role = ROLE_SLIDER;
    widget.track = rect_at(rest.min.x + THUMB + 1, rect_centre(rest).y - THICKNESS / 2.0,
                           rect_size(rest).x - 2 * (THUMB + 1), THICKNESS);
    const WidgetState state = ui_add(ui, widget);
    if (style.size > 0) {
        style.align = ALIGN_LEFT;
        draw_label(&ui->picture, name, style, widget.label);
        style.align = ALIGN_RIGHT;
        draw_label(&ui->picture, value, style, text);
    }
    draw_track(&ui->picture, &widget, style.color == COLOR_TEXT ? UI_ACCENT : style.color,
               state.hovered || state.pressed);
}
