// The drawing and the words of figure.h.

#include "base/trig.h"
#include "lessons/figure/live_page.h"

#include <stdarg.h>
#include <stdio.h>

enum { DASHED_CIRCLE_SIDES = 48, MOST_DASHES = 400 };

// The width of an ordinary line, on the page.
static double unit_of(const Figure *figure) {
    return figure->text_size / 8;
}

static Pen pen_of(const Figure *figure, Ink ink) {
    return (Pen){ink.color, real_max(ink.width * unit_of(figure), 1), 0};
}

// `phase` is how far into a dash and its gap the line starts. Returns the same of its end.
static double draw_dashes(Figure *figure, Vec2 from, Vec2 to, Pen pen, double phase) {
    const double length = vec2_distance(from, to);
    const double period = real_max(6 * unit_of(figure), length / MOST_DASHES);
    const Vec2 way = vec2_unit(vec2_sub(to, from));
    for (int i = 0; i * period - phase < length; i++) {
        const double start = real_max(i * period - phase, 0);
        const double end = real_min((i + 0.55) * period - phase, length);
        if (start < end) {
            draw_line(figure->list, vec2_step(from, way, start), vec2_step(from, way, end), pen);
        }
    }
    return fmod(phase + length, period);
}

static void trace(Figure *figure, const Vec2 *points, size_t count, Ink ink, bool closed) {
    if (count < 2) {
        return;
    }
    Vec2 *placed = memory_zeroed(count + 1, sizeof *placed);
    for (size_t i = 0; i <= count; i++) {
        placed[i] = camera_point(&figure->camera, points[i % count]);
    }
    if (closed && ink.fill > 0) {
        draw_polygon(figure->list, placed, count, color_fade(ink.color, ink.fill));
    }
    double phase = 0;
    for (size_t i = 1; ink.dashed && i < count + closed; i++) {
        phase = draw_dashes(figure, placed[i - 1], placed[i], pen_of(figure, ink), phase);
    }
    if (ink.width > 0 && !ink.dashed) {
        draw_path(figure->list, placed, count + closed, pen_of(figure, ink));
    }
    free(placed);
}

void figure_path(Figure *figure, const Vec2 *points, size_t count, Ink ink) {
    trace(figure, points, count, ink, false);
}

void figure_polygon(Figure *figure, const Vec2 *points, size_t count, Ink ink) {
    trace(figure, points, count, ink, true);
}

void figure_line(Figure *figure, Vec2 from, Vec2 to, Ink ink) {
    figure_path(figure, (Vec2[]){from, to}, 2, ink);
}

void figure_arrow(Figure *figure, Vec2 from, Vec2 to, Ink ink) {
    const double head = (4 + 1.5 * ink.width) * unit_of(figure) / figure->camera.scale;
    const Vec2 back = vec2_limit(vec2_scale(vec2_sub(from, to), 0.6), head);
    const Vec2 base = vec2_add(to, back);
    const Vec2 side = vec2_scale(vec2_perp(back), 0.45);
    figure_line(figure, from, base, ink);
    figure_polygon(figure, (Vec2[]){to, vec2_add(base, side), vec2_sub(base, side)}, 3,
                   ink_fill(ink.color, 1));
}

void figure_rect(Figure *figure, Rect rect, Ink ink) {
    if (ink.fill > 0) {
        draw_rect(figure->list, camera_rect(&figure->camera, rect),
                  color_fade(ink.color, ink.fill));
    }
    Vec2 corners[4];
    rect_corners(rect, corners);
    ink.fill = 0;
    figure_polygon(figure, corners, 4, ink);
}

void figure_circle(Figure *figure, Vec2 centre, double radius, Ink ink) {
    const Vec2 at = camera_point(&figure->camera, centre);
    if (ink.fill > 0) {
        draw_disc(figure->list, at, radius * figure->camera.scale, color_fade(ink.color, ink.fill));
    }
    if (ink.dashed) {
        Vec2 rim[DASHED_CIRCLE_SIDES + 1];
        for (int i = 0; i <= DASHED_CIRCLE_SIDES; i++) {
            rim[i] = vec2_step(centre, trig_heading(360.0 * i / DASHED_CIRCLE_SIDES), radius);
        }
        figure_path(figure, rim, COUNT_OF(rim), ink);
    } else if (ink.width > 0) {
        draw_ring(figure->list, at, radius * figure->camera.scale, pen_of(figure, ink));
    }
}

void figure_dot(Figure *figure, Vec2 at, Color color) {
    draw_disc(figure->list, camera_point(&figure->camera, at), 2.2 * unit_of(figure), color);
}

#define FORMAT_INTO(phrase, format)                                                                \
    do {                                                                                           \
        va_list arguments;                                                                         \
        va_start(arguments, format);                                                               \
        vsnprintf((phrase).text, sizeof(phrase).text, format, arguments);                          \
        va_end(arguments);                                                                         \
    } while (0)

void figure_label(Figure *figure, Vec2 at, Vec2 side, Color color, const char *format, ...) {
    Callout label = {.at = at, .side = side, .color = color};
    FORMAT_INTO(label.text, format);
    array_push(&figure->live->labels, label);
}

double figure_line_height(const Figure *figure) {
    return words_line_height(figure->text_size) / figure->camera.scale;
}

void figure_dimension(Figure *figure, Vec2 from, Vec2 to, double offset, Color color,
                      const char *format, ...) {
    const Vec2 right = vec2_perp(vec2_unit(vec2_sub(to, from)));
    const double tick = 3 * unit_of(figure) / figure->camera.scale;
    const Vec2 ends[] = {vec2_step(from, right, offset), vec2_step(to, right, offset)};
    figure_line(figure, ends[0], ends[1], ink_line(color));
    for (int i = 0; i < 2; i++) {
        figure_line(figure, i ? to : from, ends[i], ink_dashed(color_fade(color, 0.6)));
        figure_line(figure, vec2_step(ends[i], right, -tick), vec2_step(ends[i], right, tick),
                    ink_line(color));
    }
    Phrase text;
    FORMAT_INTO(text, format);
    figure_label(figure, vec2_lerp(ends[0], ends[1], 0.5), offset < 0 ? vec2_negate(right) : right,
                 color, "%s", text.text);
}

void figure_formula(Figure *figure, const char *format, ...) {
    Phrase line;
    FORMAT_INTO(line, format);
    array_push(&figure->live->formula, line);
}
