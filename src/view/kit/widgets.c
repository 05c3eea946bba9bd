#include "view/kit/widgets.h"

#include "system/asset.h"
#include "system/font.h"

#define ELLIPSIS "\xE2\x80\xA6"
#define HINTING 0.04 // of the size: the painter may round each advance up to a whole pixel
#define SLACK 0.5    // so that rounding never cuts what was measured to fit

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

Rect widget_flow(Flow *flow, double width) {
    const double room = rect_size(flow->room).x;
    if (flow->used.x > 0 && flow->used.x + width > room + SLACK) {
        flow->used = (Vec2){0, flow->used.y + flow->height + flow->gap};
    }
    const Vec2 at = vec2_add(flow->room.min, flow->used);
    flow->used.x += width + flow->gap;
    return rect_at(at.x, at.y, real_min(width, room), flow->height);
}

double widget_flow_height(const Flow *flow) {
    return flow->used.x > 0 ? flow->used.y + flow->height : 0;
}

static double title_advance(uint32_t character) {
    return font_advance(asset_find("fonts/title_font")->contents, character) + HINTING;
}

// As a share of the size.
static double advance_of(Font font, uint32_t character) {
    static double known[128];
    if (font == FONT_MONO) {
        return DRAW_MONO_ADVANCE;
    }
    if (character >= COUNT_OF(known)) {
        return title_advance(character);
    }
    if (known[character] == 0) {
        known[character] = title_advance(character);
    }
    return known[character];
}

// Takes as many characters as fit in `room` off the front of `rest`, and returns their width.
static double take_fitting(Text *rest, TextStyle style, double room) {
    double width = 0;
    for (Text ahead = *rest; ahead.length; *rest = ahead) {
        const double advance = style.size * advance_of(style.font, text_next_character(&ahead));
        if (width + advance > room + SLACK) {
            break;
        }
        width += advance;
    }
    return width;
}

double widget_width(TextStyle style, const char *text) {
    Text rest = text_of(text);
    return take_fitting(&rest, style, INFINITY);
}

void widget_label(DrawList *list, Rect strip, TextStyle style, const char *text) {
    const double room = rect_size(strip).x;
    const double width = widget_width(style, text);
    if (width > room + SLACK) {
        style.size = floor(style.size * room / width);
    }
    style.size = real_max(style.size, WIDGET_TEXT);
    style.widest = room + SLACK; // in case the painter finds it wider
    const Vec2 at = anchor_in(strip, style.align);
    if (widget_width(style, text) <= room + SLACK) {
        draw_text(list, at, style, "%s", text);
    } else if (room >= widget_width(style, ELLIPSIS)) {
        Text rest = text_of(text);
        take_fitting(&rest, style, room - widget_width(style, ELLIPSIS));
        draw_text(list, at, style, "%.*s" ELLIPSIS, (int)(rest.start - text), text);
    }
}

void widget_row(DrawList *list, Rect *rest, Color color, const char *name, const char *value) {
    const Rect strip = widget_cut_top(rest, WIDGET_LINE);
    widget_label(list, strip, widget_mono(color, ALIGN_LEFT), name);
    widget_label(list, strip, widget_mono(COLOR_TEXT, ALIGN_RIGHT), value);
}

// As many whole words as fit, or failing that as many characters.
static Text take_line(Text *rest, TextStyle style, double room) {
    Text ahead = *rest;
    take_fitting(&ahead, style, real_max(room, style.size));
    const size_t fitting = rest->length - ahead.length;
    size_t space = ahead.length ? fitting : 0;
    while (space && rest->start[space] != ' ') {
        space--;
    }
    const Text line = {rest->start, space ? space : fitting};
    *rest = text_after(*rest, line.length + (space > 0));
    return line;
}

double widget_paragraph(DrawList *list, Rect rect, TextStyle style, const char *text) {
    style.size = real_max(style.size, WIDGET_TEXT);
    style.widest = real_max(rect_size(rect).x, style.size) + SLACK;
    const double top = rect.min.y;
    for (Text rest = text_of(text); rest.length;) {
        const Text line = take_line(&rest, style, rect_size(rect).x);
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
