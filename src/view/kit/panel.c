#include "view/kit/panel.h"

void panel_read_as(DrawList *list, size_t first, const char *words) {
    TextBlock whole = list->blocks.items[first];
    for (size_t i = first; i < list->blocks.count; i++) {
        whole.rect = rect_union(whole.rect, list->blocks.items[i].rect);
    }
    list->blocks.count = first;
    draw_text_block(list, whole.kind, whole.rect, whole.style, text_of(words));
}

void panel_row(DrawList *list, Rect *rest, Color color, const char *name, const char *value) {
    const Rect strip = rect_cut_top(rest, LABEL_LINE);
    const size_t first = list->blocks.count;
    draw_label(list, strip, style_mono(color, ALIGN_LEFT), name);
    draw_label(list, strip, style_mono(COLOR_TEXT, ALIGN_RIGHT), value);
    panel_read_as(list, first, text_format("%s: %s", name, value).text);
}

Rect panel_draw(DrawList *list, Rect rect, const char *heading) {
    draw_clip(list, rect);
    draw_rect(list, rect, COLOR_PANEL);
    draw_frame(list, rect, (Pen){COLOR_RULE, 2, 0});
    Rect inside = rect_grow(rect, -PANEL_PAD);
    inside.min.y -= 4;
    inside.max.y += 4;
    if (heading) {
        draw_heading(list, rect_cut_top(&inside, 22), style_title(15, COLOR_SHIP, ALIGN_LEFT),
                     heading);
    }
    return inside;
}

void panel_bar(DrawList *list, Rect rect, double share, Color color) {
    draw_rect(list, rect, COLOR_BUTTON);
    draw_rect(list, rect_cut_left(&rect, rect_size(rect).x * real_clamp(share, 0, 1)), color);
}

void panel_plot(DrawList *list, Rect rect, const Series *series, double low, double high,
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

static Phrase three_digits(double value, const char *unit) {
    return text_format("%.*f %s", (value < 9.995) + (value < 99.95), value, unit);
}

Phrase format_duration(double milliseconds) {
    return milliseconds < 0.9995 ? three_digits(1000 * milliseconds, "\xC2\xB5s")
                                 : three_digits(milliseconds, "ms");
}

Phrase format_bytes(size_t bytes) {
    return bytes < 999500 ? three_digits((double)bytes / 1e3, "kB")
                          : three_digits((double)bytes / 1e6, "MB");
}
