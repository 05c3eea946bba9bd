// The broad phases side by side: as a table, as structures, and as curves.

#include "base/number.h"
#include "view/overlays.h"
#include "view/panels.h"
#include "view/widgets.h"

enum { COLUMNS = 7, ROW_HEIGHT = 21, AXIS_ROOM = 58, SPLIT_MOST_BODIES = 20000 };

static const Color colors[BROAD_KINDS] = {COLOR_SKY, COLOR_VERMILION, COLOR_YELLOW, COLOR_GREEN,
                                          COLOR_PURPLE};

// Returns what is left of the strip.
static Rect draw_columns(DrawList *list, Rect strip, Color first, Color others,
                         const char *const cells[COLUMNS]) {
    static const int widths[COLUMNS] = {17, 9, 9, 12, 10, 9, 8}; // characters
    for (int i = 0; i < COLUMNS; i++) {
        widget_label(list, widget_cut_left(&strip, widths[i] * WIDGET_ADVANCE),
                     widget_mono(i ? others : first, i ? ALIGN_RIGHT : ALIGN_LEFT), cells[i]);
    }
    widget_cut_left(&strip, WIDGET_PAD);
    return strip;
}

static void draw_lane(DrawList *list, Rect strip, const Session *session, BroadKind kind) {
    const Lane *lane = &session->race.lanes[kind];
    const Runner *runner = &lane->runner;
    const Stats stats = series_stats(&lane->milliseconds);
    const Phrase title =
        text_format("%s%s", kind == session->broad ? "> " : "  ", broad_title(kind));
    if (runner->gave_up) {
        widget_label(list, widget_cut_left(&strip, 18 * WIDGET_ADVANCE),
                     widget_mono(colors[kind], ALIGN_LEFT), title.text);
        widget_label(
            list, strip, widget_mono(COLOR_QUIET, ALIGN_LEFT),
            text_format("left out: over %s checks a tick", number_grouped(RACE_CHECK_LIMIT).text)
                .text);
        return;
    }
    const Phrase cells[] = {widget_duration(stats.p50), widget_duration(stats.p99),
                            number_grouped(runner->broad.checks),
                            number_grouped(runner->pairs.count),
                            widget_bytes(broad_memory(&runner->broad))};
    Rect rest = draw_columns(list, strip, colors[kind], lane->sampled ? COLOR_QUIET : COLOR_TEXT,
                             (const char *[]){title.text, cells[0].text, cells[1].text,
                                              cells[2].text, cells[3].text, cells[4].text,
                                              lane->disagrees ? "DIFFER" : "same"});
    if (lane->sampled) {
        widget_label(list, widget_cut_left(&rest, 8 * WIDGET_ADVANCE),
                     widget_mono(COLOR_QUIET, ALIGN_LEFT), "sampled");
    }
    widget_plot(list, rect_grow(rest, -2), &lane->milliseconds, 0, 1.2 * stats.p99, colors[kind]);
}

void panel_compare(DrawList *list, Rect rect, const Session *session) {
    static const char *const heads[COLUMNS] = {
        "  Same boxes for", "Median", "p99", "Checks", "Pairs", "Memory", "Result"};
    Rect rest = widget_panel(list, rect, NULL);
    const Rect note =
        draw_columns(list, widget_cut_top(&rest, ROW_HEIGHT + 2), COLOR_QUIET, COLOR_QUIET, heads);
    bool sampled = false;
    for (int kind = 0; kind < BROAD_KINDS; kind++) {
        draw_lane(list, widget_cut_top(&rest, ROW_HEIGHT), session, (BroadKind)kind);
        sampled |= session->race.lanes[kind].sampled && !session->race.lanes[kind].runner.gave_up;
    }
    if (sampled) {
        widget_label(list, note, widget_mono(COLOR_QUIET, ALIGN_RIGHT), "sampled: older tick");
    }
}

// The last cell shows what they all arrive at.
void panel_split(DrawList *list, Rect rect, const Session *session, Framing framing) {
    const World *world = &session->game.world;
    for (int kind = 0; kind <= BROAD_KINDS; kind++) {
        const bool method = kind < BROAD_KINDS;
        const Runner *runner = &session->race.lanes[method ? kind : BROAD_GRID].runner;
        Rect cell = rect_grow(widget_cell(rect, 3, 2, kind), -4);
        draw_clip(list, cell);
        const Phrase count =
            runner->gave_up ? text_format("left out")
                            : text_format("%s checks", number_grouped(runner->broad.checks).text);
        const Phrase heading =
            method
                ? text_format("%s: %s", broad_title((BroadKind)kind), count.text)
                : text_format("Pairs that all find: %s", number_grouped(runner->pairs.count).text);
        widget_label(list, widget_cut_top(&cell, WIDGET_LINE),
                     widget_mono(method ? colors[kind] : COLOR_TEXT, ALIGN_CENTRE), heading.text);
        const Field field = {list, session,
                             camera_frame(rect_grow(cell, -3), &world->arena, framing)};
        field_arena(&field);
        if (method) {
            structure_draw(&field, (BroadKind)kind);
        }
        if (world->bodies.count <= SPLIT_MOST_BODIES) {
            field_bodies(&field, PAINT_PLAIN);
        }
        overlays_draw(&field, method ? 0 : 1U << OVERLAY_PAIRS, false);
    }
}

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
    widget_label(list, widget_cut_top(&rect, 30), widget_mono(COLOR_TEXT, ALIGN_CENTRE), title);
    widget_label(list, widget_cut_bottom(&rect, WIDGET_LINE),
                 widget_mono(COLOR_QUIET, ALIGN_CENTRE), x_name);
    widget_cut_bottom(&rect, WIDGET_LINE + 6);
    widget_cut_left(&rect, AXIS_ROOM);
    widget_cut_right(&rect, AXIS_ROOM / 2.0);
    const Chart chart = {rect, {{log10(curve->x[0]), -4}, {log10(curve->x[CURVE_POINTS - 1]), 2}}};
    for (int power = (int)chart.span.min.y; power <= chart.span.max.y; power++) {
        const Vec2 at = chart_point(&chart, curve->x[0], pow(10, power));
        draw_line(list, at, (Vec2){rect.max.x, at.y}, rule);
        draw_text(list, (Vec2){at.x - 6, at.y}, widget_mono(COLOR_QUIET, ALIGN_RIGHT), "%g %s",
                  pow(10, power < 0 ? power + 3 : power), power < 0 ? "\xC2\xB5s" : "ms");
    }
    const int stride = rect_size(rect).x > 300 ? 2 : 5;
    for (int point = 0; point < CURVE_POINTS; point += stride) {
        const double x = chart_point(&chart, curve->x[point], 1).x;
        draw_line(list, (Vec2){x, rect.min.y}, (Vec2){x, rect.max.y}, rule);
        draw_text(list, (Vec2){x, rect.max.y + 13}, widget_mono(COLOR_QUIET, ALIGN_CENTRE), "%g",
                  curve->x[point]);
    }
    return chart;
}

static void draw_curve(DrawList *list, const Chart *chart, const Curve *curve, Color color) {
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

void panel_curves(DrawList *list, Rect rect, const Curves *curves) {
    const double progress = curves_progress(curves);
    Rect rest = widget_panel(
        list, rect,
        progress < 1 ? text_format("Measuring: %.0f%%. Esc cancels.", 100 * progress).text
                     : "Time to build and find all pairs. Esc closes.");
    widget_bar(list, widget_cut_top(&rest, 4), progress, COLOR_SHIP);
    const Rect key = widget_cut_bottom(&rest, 26);
    const Chart counts = draw_axes(list, widget_cell(rest, 2, 1, 0), &curves->by_count[0],
                                   "Every method, on a gas", "bodies");
    const Chart cells = draw_axes(list, widget_cell(rest, 2, 1, 1), &curves->by_cell,
                                  "The grid, on this scene", "cell size, px");
    draw_curve(list, &cells, &curves->by_cell, colors[BROAD_GRID]);
    for (int kind = 0; kind < BROAD_KINDS; kind++) {
        draw_curve(list, &counts, &curves->by_count[kind], colors[kind]);
        widget_label(list, widget_cell(key, BROAD_KINDS, 1, kind),
                     widget_mono(colors[kind], ALIGN_CENTRE), broad_title((BroadKind)kind));
    }
}
