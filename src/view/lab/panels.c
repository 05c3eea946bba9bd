#include "view/lab/panels.h"

#include "base/number.h"
#include "lab/survey.h"
#include "view/kit/panel.h"
#include "view/lab/method.h"

enum { PLOT_HEIGHT = 44, BAR_HEIGHT = 5 };

Rect panel_begin(DrawList *list, Rect rect, const char *heading) {
    draw_rect(list, rect_cut_top(&rect, 1), COLOR_RULE);
    Rect inside = rect_grow(rect, -PANEL_PAD);
    inside.min.y -= 5;
    if (heading) {
        draw_heading(list, rect_cut_top(&inside, 22), style_title(15, COLOR_SHIP, ALIGN_LEFT),
                     heading);
    }
    return inside;
}

// How far along its bar a count lies. The scale is logarithmic, since a stage may pass only one in
// a thousand.
static double funnel_share(double count, uint64_t all) {
    return log1p(count) / log1p(real_max((double)all, 1));
}

static void funnel_step(DrawList *list, Rect *rest, Color color, const char *name, uint64_t count,
                        uint64_t all) {
    panel_row(list, rest, COLOR_QUIET, name, number_grouped(count).text);
    const Rect bar = rect_cut_top(rest, BAR_HEIGHT);
    panel_bar(list, bar, funnel_share((double)count, all), color);
    for (uint64_t mark = 1; mark < all; mark *= 10) {
        const double x = bar.min.x + funnel_share((double)mark, all) * rect_size(bar).x;
        draw_rect(list, rect_at(x - 1, bar.min.y, 2, BAR_HEIGHT), COLOR_PANEL);
    }
    rect_cut_top(rest, 3);
}

// Names as many of the bars' marks as there is room for.
static void funnel_scale(DrawList *list, Rect *rest, uint64_t all) {
    static const char *const units[] = {"", "k", "M", "G", "T", "P", "E"};
    const Rect strip = rect_cut_top(rest, LABEL_LINE);
    double clear = strip.min.x;
    for (int power = 0; pow(10, power) < (double)all; power++) {
        const Phrase name = text_format("%g%s", pow(10, power % 3), units[power / 3]);
        const double half = label_length(name.text) * LABEL_ADVANCE / 2;
        const double x = strip.min.x + funnel_share(pow(10, power), all) * rect_size(strip).x;
        if (x - half >= clear && x + half <= strip.max.x + PANEL_PAD / 2.0) {
            draw_text(list, (Vec2){x, rect_centre(strip).y}, style_mono(COLOR_QUIET, ALIGN_CENTRE),
                      "%s", name.text);
            clear = x + half + PANEL_PAD;
        }
    }
    draw_label(list, rect_cut_top(rest, LABEL_LINE), style_mono(COLOR_QUIET, ALIGN_CENTRE),
               "Log scale: each mark is 10x");
}

void panel_funnel(DrawList *list, Rect rect, const Session *session) {
    const Simulation *sim = &session->sim;
    const Counts counts = instruments_counts(session);
    // While it runs, each picture falls anywhere in a tick, so only a whole one is a fair count.
    const size_t impacts = session->paused && !session->dust.world
                               ? sim->tick_impacts - instant_pending(&session->instant)
                               : instruments_of(session)->plots.impacts;
    const uint64_t count = carom_body_count(session_busiest_world(session));
    const uint64_t all = count * (count - 1) / 2;
    Rect rest =
        panel_begin(list, rect, text_format("This tick: %s", method_title(counts.method)).text);
    panel_row(list, &rest, COLOR_QUIET, "Bodies, n", number_grouped(count).text);
    funnel_step(list, &rest, COLOR_BLUE, "Pairs, n(n-1)/2", all, all);
    funnel_step(list, &rest, COLOR_PURPLE, counts.gave_up ? "Checks: over" : "Checks made",
                counts.checks, all);
    funnel_step(list, &rest, COLOR_YELLOW, counts.gave_up ? "Candidates: over" : "Candidate pairs",
                counts.pairs, all);
    funnel_step(list, &rest, COLOR_VERMILION, "Impacts", impacts, all);
    funnel_scale(list, &rest, all);
    panel_row(list, &rest, COLOR_QUIET, "Impacts so far",
              number_grouped(session_impacts(session)).text);
}

static void explain(DrawList *list, Rect *rest, const char *words) {
    rect_cut_top(rest, draw_paragraph(list, *rest, style_mono(COLOR_QUIET, ALIGN_LEFT), words));
}

void panel_volumes(DrawList *list, Rect rect, const Session *session) {
    static const char *const volumes[VOLUMES] = {"Circles", "Upright boxes", "Oriented boxes"};
    static const Color colors[VOLUMES] = {COLOR_SKY, COLOR_ORANGE, COLOR_GREEN};
    const Survey survey = survey_take(session->sim.world);
    Rect rest = panel_begin(list, rect, "False positives");
    explain(list, &rest, "Pairs that do not touch, though these around them do:");
    for (int volume = 0; volume < VOLUMES; volume++) {
        panel_row(list, &rest, colors[volume], volumes[volume],
                  survey.taken ? number_grouped(survey.false_positives[volume]).text : "too many");
    }
}

static Rect plot_area(DrawList *list, Rect *rest) {
    const Rect area = rect_cut_top(rest, PLOT_HEIGHT);
    rect_cut_top(rest, 4);
    draw_rect(list, area, COLOR_SPACE);
    return rect_grow(area, -2);
}

static void plot_stages(DrawList *list, Rect *rest, const Plots *plots) {
    static const char *const names[CAROM_STAGES] = {"Box each path", "Find candidates",
                                                    "Test their shapes", "Bounce"};
    static const Color colors[CAROM_STAGES] = {COLOR_SKY, COLOR_ORANGE, COLOR_GREEN, COLOR_PURPLE};
    double highest = 0;
    for (int stage = 0; stage < CAROM_STAGES; stage++) {
        const Stats stats = series_stats(&plots->stages[stage]);
        panel_row(list, rest, colors[stage], names[stage], format_duration(stats.p50).text);
        highest = real_max(highest, stats.p99);
    }
    const Rect area = plot_area(list, rest);
    for (int stage = 0; stage < CAROM_STAGES; stage++) {
        panel_plot(list, area, &plots->stages[stage], 0, highest, colors[stage]);
    }
}

void panel_plots(DrawList *list, Rect rect, const Session *session) {
    const Plots *plots = &instruments_of(session)->plots;
    Rect rest = panel_begin(list, rect, "What a tick costs");
    plot_stages(list, &rest, plots);

    const Stats frames = series_stats(&plots->frame);
    panel_row(list, &rest, COLOR_YELLOW, "Frame time", format_duration(frames.p50).text);
    panel_plot(list, plot_area(list, &rest), &plots->frame, 0, real_max(frames.max, 2 * frames.p50),
               COLOR_YELLOW);

    double widest = 1e-15;
    for (size_t age = 0; age < series_count(&plots->drift); age++) {
        widest = real_max(widest, fabs(series_at(&plots->drift, age)));
    }
    // A game changes its energy by design, whenever the ship stops at a wall or a rock breaks.
    panel_row(list, &rest, COLOR_VERMILION, session->sim.game ? "Energy of hits" : "Energy error",
              text_format("%+.1e", series_at(&plots->drift, 0)).text);
    panel_plot(list, plot_area(list, &rest), &plots->drift, -widest, widest, COLOR_VERMILION);
}
