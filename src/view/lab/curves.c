// Charts of what each broad phase costs.

#include "view/kit/panel.h"
#include "view/lab/method.h"
#include "view/lab/panels.h"

enum { AXIS_ROOM = 54, KEY_COLUMN = 116, LABEL_WIDTH = 48, NOTE_WIDTH = 150 };

// Both axes are logarithmic, so the slope of a line is the power in its cost.
typedef struct Chart {
    Rect area;
    Rect span; // the logarithms of the values at its corners
} Chart;

static Vec2 chart_point(const Chart *chart, double x, double milliseconds) {
    const Vec2 share = {(log10(x) - chart->span.min.x) / rect_size(chart->span).x,
                        (log10(milliseconds) - chart->span.min.y) / rect_size(chart->span).y};
    return (Vec2){chart->area.min.x + share.x * rect_size(chart->area).x,
                  chart->area.max.y - real_clamp(share.y, 0, 1) * rect_size(chart->area).y};
}

static Chart draw_axes(DrawList *list, Rect rect, const Curve *curve, const char *title,
                       const char *x_name) {
    const Pen rule = {COLOR_RULE, 1, 0};
    draw_label(list, rect_cut_top(&rect, 24), style_mono(COLOR_TEXT, ALIGN_CENTRE), title);
    rect_cut_top(&rect, 4);
    draw_label(list, rect_cut_bottom(&rect, LABEL_LINE), style_mono(COLOR_QUIET, ALIGN_CENTRE),
               x_name);
    rect_cut_bottom(&rect, LABEL_LINE + 6);
    rect_cut_left(&rect, AXIS_ROOM);
    rect_cut_right(&rect, AXIS_ROOM / 2.0);
    const Chart chart = {rect, {{log10(curve->x[0]), -4}, {log10(curve->x[CURVE_POINTS - 1]), 2}}};
    // Between one label and the next.
    const int decades =
        (int)ceil(rect_size(chart.span).y * LABEL_LINE / real_max(rect_size(rect).y, 1));
    for (int power = (int)chart.span.min.y; power <= chart.span.max.y; power += decades) {
        const Vec2 at = chart_point(&chart, curve->x[0], pow(10, power));
        draw_line(list, at, (Vec2){rect.max.x, at.y}, rule);
        draw_text(list, (Vec2){at.x - 6, at.y}, style_mono(COLOR_QUIET, ALIGN_RIGHT), "%g %s",
                  pow(10, power < 0 ? power + 3 : power), power < 0 ? "\xC2\xB5s" : "ms");
    }
    const int stride = rect_size(rect).x > 5 * LABEL_WIDTH ? 2 : 5;
    for (int point = 0; point < CURVE_POINTS; point += stride) {
        const double x = chart_point(&chart, curve->x[point], 1).x;
        draw_line(list, (Vec2){x, rect.min.y}, (Vec2){x, rect.max.y}, rule);
        draw_text(list, (Vec2){x, rect.max.y + 13}, style_mono(COLOR_QUIET, ALIGN_CENTRE), "%g",
                  curve->x[point]);
    }
    return chart;
}

static void draw_curve(DrawList *list, const Chart *chart, const Curve *curve) {
    const Color color = method_color(curve->method);
    Vec2 points[CURVE_POINTS];
    size_t count = 0;
    for (int point = 0; point < CURVE_POINTS; point++) {
        if (curve->milliseconds[point] > 0) {
            points[count] = chart_point(chart, curve->x[point], curve->milliseconds[point]);
            draw_disc(list, points[count++], 3, color);
        }
    }
    draw_path(list, points, count, (Pen){color, 1.8, 0});
}

static void draw_overtaking(DrawList *list, const Chart *chart, double count) {
    const Rect area = chart->area;
    const double x = chart_point(chart, count, 1).x;
    draw_line(list, (Vec2){x, area.min.y}, (Vec2){x, area.max.y}, (Pen){COLOR_QUIET, 1, 0});
    draw_paragraph(
        list,
        (Rect){{x + 5, area.min.y + 2}, {real_min(x + 5 + NOTE_WIDTH, area.max.x), area.max.y}},
        style_mono(COLOR_TEXT, ALIGN_LEFT),
        text_format("Grid overtakes brute force at about %.0f", 10 * round(count / 10)).text);
}

// What the picture shows of a curve: its two ends, and its lowest point if that lies between.
static Phrase describe(const Curve *curve, const char *unit) {
    const double *times = curve->milliseconds;
    int last = 0;
    int least = 0;
    for (int point = 0; point < CURVE_POINTS; point++) {
        last = times[point] > 0 ? point : last;
        least = times[point] > 0 && times[point] < times[least] ? point : least;
    }
    const int points[] = {0, least, last};
    Phrase words = text_format("%s", method_title(curve->method));
    for (size_t i = 0; i < COUNT_OF(points); i++) {
        if (times[points[i]] > 0 && (i == 0 || points[i] != points[i - 1])) {
            words = text_format("%s%s %s at %g %s", words.text, i ? "," : ":",
                                format_duration(times[points[i]]).text, curve->x[points[i]], unit);
        }
    }
    return words;
}

void panel_curves(DrawList *list, Rect rect, const Curves *curves, Vec2 corner) {
    const double progress = curves_progress(curves);
    Rect rest = panel_draw(list, rect, NULL);
    Rect top = rect_cut_top(&rest, corner.y);
    rect_cut_right(&top, corner.x);
    draw_heading(list, top, style_title(15, COLOR_SHIP, ALIGN_LEFT),
                 progress < 1 ? text_format("Measuring: %.0f%%", 100 * progress).text
                              : "Time to find all pairs");
    panel_bar(list, rect_cut_top(&rest, 4), progress, COLOR_SHIP);
    const int count = (int)curves->by_count.count;
    const int columns = (int)real_clamp(rect_size(rest).x / KEY_COLUMN, 1, count);
    const int rows = (count + columns - 1) / columns;
    const Rect key = rect_cut_bottom(&rest, rows * LABEL_LINE + 9);
    const int across = rect_size(rest).x > rect_size(rest).y ? 2 : 1;
    const Chart counts = draw_axes(list, rect_cell(rest, across, 2 / across, 0),
                                   &curves->by_count.items[0], "Every method, on a gas", "bodies");
    const Chart cells =
        draw_axes(list, rect_cell(rest, across, 2 / across, 1), &curves->by_cell,
                  text_format("%s, on this scene", method_title(curves->by_cell.method)).text,
                  "cell size, px");
    if (curves_overtaking(curves) > 0) {
        draw_overtaking(list, &counts, curves_overtaking(curves));
    }
    draw_curve(list, &cells, &curves->by_cell);
    for (int i = 0; i < count; i++) {
        const Curve *curve = &curves->by_count.items[i];
        draw_curve(list, &counts, curve);
        const size_t first = list->blocks.count;
        draw_label(list, rect_cell(key, columns, rows, i),
                   style_mono(method_color(curve->method), ALIGN_CENTRE),
                   method_title(curve->method));
        panel_read_as(list, first, describe(curve, "bodies").text);
    }
    draw_text_block(list, TEXT_PLAIN, cells.area, style_mono(COLOR_TEXT, ALIGN_LEFT),
                    text_of(describe(&curves->by_cell, "px cells").text));
}
