#include "view/panels.h"

#include "base/number.h"
#include "lab/survey.h"
#include "view/method.h"
#include "view/widgets.h"

enum { PLOT_HEIGHT = 44 };

Rect panel_begin(DrawList *list, Rect rect, const char *heading) {
    draw_rect(list, widget_cut_top(&rect, 1), COLOR_RULE);
    Rect inside = rect_grow(rect, -WIDGET_PAD);
    inside.min.y -= 5;
    if (heading) {
        widget_label(list, widget_cut_top(&inside, 22), widget_title(15, COLOR_SHIP, ALIGN_LEFT),
                     heading);
    }
    return inside;
}

static void funnel_step(DrawList *list, Rect *rest, Color color, const char *name, uint64_t count,
                        uint64_t all) {
    widget_row(list, rest, COLOR_QUIET, name, number_grouped(count).text);
    // On a log scale, since each stage may pass one in a thousand.
    widget_bar(list, widget_cut_top(rest, 5), log1p((double)count) / log1p((double)all + 1), color);
    widget_cut_top(rest, 3);
}

void panel_funnel(DrawList *list, Rect rect, const Session *session) {
    static const char *const volumes[VOLUMES] = {"Bounding circle", "Axis-aligned box",
                                                 "Oriented box"};
    static const Color colors[VOLUMES] = {COLOR_SKY, COLOR_ORANGE, COLOR_GREEN};
    const Simulation *sim = &session->sim;
    const Entrant *entrant = session_running(session);
    const Survey survey = survey_take(sim->world);
    // While it runs, each picture falls anywhere in a tick, so only a whole one is a fair count.
    const size_t impacts = session->paused
                               ? sim->tick_impacts - instant_pending(&session->instruments.instant)
                               : session->instruments.plots.impacts;
    const uint64_t count = entrant->search.boxes.count;
    const uint64_t all = count * (count - 1) / 2;
    Rect rest =
        panel_begin(list, rect, text_format("This tick: %s", method_title(entrant->method)).text);
    widget_row(list, &rest, COLOR_QUIET, "Bodies, n", number_grouped(count).text);
    funnel_step(list, &rest, COLOR_BLUE, "n(n-1)/2", all, all);
    funnel_step(list, &rest, COLOR_PURPLE, "Checks made", entrant->search.checks, all);
    funnel_step(list, &rest, COLOR_YELLOW, "Candidates", entrant->search.pairs.count, all);
    funnel_step(list, &rest, COLOR_VERMILION, "Impacts", impacts, all);
    widget_row(list, &rest, COLOR_QUIET, "Impacts so far",
               number_grouped(session_impacts(session)).text);
    widget_label(list, widget_cut_top(&rest, 26), widget_title(15, COLOR_SHIP, ALIGN_LEFT),
                 "False positives");
    for (int volume = 0; volume < VOLUMES; volume++) {
        widget_row(list, &rest, colors[volume], volumes[volume],
                   survey.taken ? number_grouped(survey.false_positives[volume]).text : "too many");
    }
}

static Rect plot_area(DrawList *list, Rect *rest) {
    const Rect area = widget_cut_top(rest, PLOT_HEIGHT);
    widget_cut_top(rest, 4);
    draw_rect(list, area, COLOR_SPACE);
    return rect_grow(area, -2);
}

static void plot_stages(DrawList *list, Rect *rest, const Plots *plots) {
    static const char *const names[CAROM_STAGES] = {"boxes", "broad", "narrow", "solve"};
    static const Color colors[CAROM_STAGES] = {COLOR_SKY, COLOR_ORANGE, COLOR_GREEN, COLOR_PURPLE};
    const Rect key = widget_cut_top(rest, 2 * WIDGET_LINE);
    double highest = 0;
    for (int stage = 0; stage < CAROM_STAGES; stage++) {
        const Stats stats = series_stats(&plots->stages[stage]);
        Rect cell = widget_cell(key, 2, 2, stage);
        (stage % 2 ? widget_cut_left : widget_cut_right)(&cell, 5);
        widget_row(list, &cell, colors[stage], names[stage], widget_duration(stats.p50).text);
        highest = real_max(highest, stats.p99);
    }
    const Rect area = plot_area(list, rest);
    for (int stage = 0; stage < CAROM_STAGES; stage++) {
        widget_plot(list, area, &plots->stages[stage], 0, highest, colors[stage]);
    }
}

void panel_plots(DrawList *list, Rect rect, const Session *session) {
    const Plots *plots = &session->instruments.plots;
    Rect rest = panel_begin(list, rect, "Over time");
    plot_stages(list, &rest, plots);

    const Stats frames = series_stats(&plots->frame);
    widget_row(list, &rest, COLOR_YELLOW, "Frame time", widget_duration(frames.p50).text);
    widget_plot(list, plot_area(list, &rest), &plots->frame, 0,
                real_max(frames.max, 2 * frames.p50), COLOR_YELLOW);

    double widest = 1e-15;
    for (size_t age = 0; age < series_count(&plots->drift); age++) {
        widest = real_max(widest, fabs(series_at(&plots->drift, age)));
    }
    // A game changes its energy by design, whenever the ship stops at a wall or a rock breaks.
    widget_row(list, &rest, COLOR_VERMILION, session->sim.game ? "Energy of hits" : "Energy drift",
               text_format("%+.1e", series_at(&plots->drift, 0)).text);
    widget_plot(list, plot_area(list, &rest), &plots->drift, -widest, widest, COLOR_VERMILION);
}
