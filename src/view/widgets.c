#include "view/widgets.h"

Rect widget_cut_top(Rect *rest, double height) {
    const Rect strip = {rest->min, {rest->max.x, rest->min.y + height}};
    rest->min.y += height;
    return strip;
}

Rect widget_cut_bottom(Rect *rest, double height) {
    const Rect strip = {{rest->min.x, rest->max.y - height}, rest->max};
    rest->max.y -= height;
    return strip;
}

Rect widget_cut_left(Rect *rest, double width) {
    const Rect strip = {rest->min, {rest->min.x + width, rest->max.y}};
    rest->min.x += width;
    return strip;
}

Rect widget_cut_right(Rect *rest, double width) {
    const Rect strip = {{rest->max.x - width, rest->min.y}, rest->max};
    rest->max.x -= width;
    return strip;
}

Rect widget_cell(Rect rect, int columns, int rows, int index) {
    const Vec2 size = {rect_size(rect).x / columns, rect_size(rect).y / rows};
    const int row = index / columns;
    return rect_at(rect.min.x + index % columns * size.x, rect.min.y + row * size.y, size.x,
                   size.y);
}

static Vec2 anchor_in(Rect strip, Align align) {
    return (Vec2){strip.min.x + align_offset(align, rect_size(strip).x), rect_centre(strip).y};
}

void widget_label(DrawList *list, Rect strip, TextStyle style, const char *text) {
    style.widest = rect_size(strip).x + 0.5;
    draw_text(list, anchor_in(strip, style.align), style, "%s", text);
}

void widget_row(DrawList *list, Rect *rest, Color color, const char *name, const char *value) {
    const Rect strip = widget_cut_top(rest, WIDGET_LINE);
    widget_label(list, strip, widget_mono(color, ALIGN_LEFT), name);
    widget_label(list, strip, widget_mono(COLOR_TEXT, ALIGN_RIGHT), value);
}

// As many whole words as fit, or failing that as many characters.
static Text take_line(Text *rest, int columns) {
    Text line = *rest;
    Text ahead = *rest;
    size_t last_space = 0;
    for (int column = 0; ahead.length && column < columns; column++) {
        text_next_character(&ahead);
        last_space =
            ahead.length && ahead.start[0] == ' ' ? line.length - ahead.length : last_space;
    }
    const bool at_space = ahead.length && last_space;
    line.length = at_space ? last_space : line.length - ahead.length;
    *rest = text_after(*rest, line.length + at_space);
    return line;
}

double widget_paragraph(DrawList *list, Rect rect, TextStyle style, const char *text) {
    const int columns = (int)real_max(rect_size(rect).x / (style.size * DRAW_MONO_ADVANCE), 1);
    const double top = rect.min.y;
    for (Text rest = text_of(text); rest.length;) {
        const Text line = take_line(&rest, columns);
        const Rect strip = widget_cut_top(&rect, round(style.size * WIDGET_LINE / WIDGET_TEXT));
        if (list) {
            draw_text(list, anchor_in(strip, style.align), style, "%.*s", (int)line.length,
                      line.start);
        }
    }
    return rect.min.y - top;
}

Rect widget_panel(DrawList *list, Rect rect, const char *heading) {
    draw_clip(list, rect);
    draw_rect(list, rect, COLOR_PANEL);
    draw_frame(list, rect, (Pen){COLOR_RULE, 2, 0});
    Rect inside = rect_grow(rect, -WIDGET_PAD);
    inside.min.y -= 4;
    inside.max.y += 4;
    if (heading) {
        widget_label(list, widget_cut_top(&inside, 22), widget_title(15, COLOR_SHIP, ALIGN_LEFT),
                     heading);
    }
    return inside;
}

void widget_bar(DrawList *list, Rect rect, double share, Color color) {
    draw_rect(list, rect, COLOR_BUTTON);
    draw_rect(list, widget_cut_left(&rect, rect_size(rect).x * real_clamp(share, 0, 1)), color);
}

void widget_plot(DrawList *list, Rect rect, const Series *series, double low, double high,
                 Color color) {
    Vec2 points[SERIES_LENGTH];
    const Vec2 size = rect_size(rect);
    for (size_t age = 0; age < series_count(series); age++) {
        const double share = high > low ? (series_at(series, age) - low) / (high - low) : 0.5;
        points[age] = (Vec2){rect.max.x - size.x * (double)age / (SERIES_LENGTH - 1),
                             rect.max.y - size.y * real_clamp(share, 0, 1)};
    }
    draw_path(list, points, series_count(series), (Pen){color, 1.2, 0});
}

static Phrase three_figures(double value, const char *unit) {
    return text_format("%.*f %s", (value < 9.995) + (value < 99.95), value, unit);
}

Phrase widget_duration(double milliseconds) {
    return milliseconds < 0.9995 ? three_figures(1000 * milliseconds, "\xC2\xB5s")
                                 : three_figures(milliseconds, "ms");
}

Phrase widget_bytes(size_t bytes) {
    return bytes < 999500 ? three_figures((double)bytes / 1e3, "kB")
                          : three_figures((double)bytes / 1e6, "MB");
}
