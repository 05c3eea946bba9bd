#include "lessons/crowd.h"
#include "lessons/tick_pages.h"

enum { BRUTE = 1, FEWEST = 4, MOST = FEWEST << (OVERTAKING_COUNTS - 1) };

static Color color_of(size_t method) {
    return 0xFF000000U | carom_broad_method(method)->color;
}

static const char *title_of(size_t method) {
    return carom_broad_method(method)->title;
}

static Phrase duration_of(const Timing *timing, size_t method) {
    return format_duration(1000 * timing->seconds[method]);
}

static void write_progress(Figure *figure, double done) {
    if (done < 1) {
        figure_formula(figure, "{q:Timing on this machine: %.0f%%}", floor(100 * done));
    } else {
        figure_formula(figure, "{q:Timed on this machine, best of %d}", TIMING_ROUNDS);
    }
}

// ---- The race

static void draw_crowd(Figure *figure, const Timing *timing, Rect frame) {
    const double scale = rect_size(frame).x / TIMED_SIDE;
    AabbArray boxes = timing_boxes(timing, 0);
    ARRAY_EACH (const carom_Aabb, box, &boxes) {
        const Vec2 at = vec2_step(frame.min, rect_centre(boxes_rect(*box)), scale);
        const double radius = real_max(scale * boxes_size(*box) / 2, 0.8);
        figure_circle(figure, at, radius, ink_fill(COLOR_TEXT, radius > 4 ? 0.45 : 0.9));
    }
    array_free(&boxes);
    figure_rect(figure, frame, ink_thin(COLOR_QUIET));
}

// Returns the quickest method.
static size_t draw_bars(Figure *figure, const Timing *timing, Rect room) {
    enum { THINNEST = 8, THICKEST = 18 };
    size_t quickest = 0;
    double longest = 1e-9;
    for (size_t method = 0; method < TIMED_METHODS; method++) {
        longest = real_max(longest, timing->seconds[method]);
        quickest = timing->seconds[method] < timing->seconds[quickest] ? method : quickest;
    }
    for (size_t method = 0; method < TIMED_METHODS; method++) {
        Rect row = rect_cell(room, 1, TIMED_METHODS, (int)method);
        const Rect words =
            rect_cut_top(&row, real_min(figure_line_height(figure), rect_size(row).y - THINNEST));
        Rect bar = rect_cut_top(&row, real_min(rect_size(row).y, THICKEST));
        // One label, so that a time can never be moved away from its method.
        figure_label(figure, (Vec2){words.min.x - 8, rect_centre(words).y}, RIGHT_OF,
                     color_of(method), "%s {w:%s}", title_of(method),
                     timing->seconds[method] > 0 ? duration_of(timing, method).text : "...");
        figure_rect(figure, bar, ink_fill(COLOR_RULE, 0.4));
        const double length = rect_size(bar).x * timing->seconds[method] / longest;
        figure_rect(figure, rect_cut_left(&bar, real_max(length, 2)),
                    ink_fill(color_of(method), 1));
    }
    return quickest;
}

void tick_show_race(Figure *figure, void *state) {
    static const char *const spreads[] = {"Even", "Clusters", "Cross", "Mixed", NULL};
    TickRace *race = state;
    Timing *timing = &race->timing;
    figure_slider(figure, (Slider){.name = "Bodies",
                                   .value = &race->count,
                                   .low = FEWEST,
                                   .high = MOST,
                                   .logarithmic = true});
    figure_choice(figure, "Crowd", spreads, &race->spread);
    if (figure_button(figure, "Time again") || timing->count != (int)race->count ||
        timing->spread != (Spread)race->spread) {
        timing->count = (int)race->count;
        timing->spread = (Spread)race->spread;
        timing->runs = 0;
    }
    const double done = timings_work(timing, 1, stopwatch_usual());
    draw_crowd(figure, timing, rect_at(0, 95, 210, 210));
    const size_t quickest = draw_bars(figure, timing, rect_at(228, 0, 372, figure->size.y));
    if (timing->runs < TIMED_METHODS) {
        figure_formula(figure, "Quickest: ...");
    } else {
        figure_formula(figure, "Quickest: %s, %s checks", title_of(quickest),
                       number_grouped(timing->checks[quickest]).text);
    }
    write_progress(figure, done);
}

// ---- Overtaking

#define CHART ((Rect){{100, 14}, {585, 340}})
#define QUICKEST 3e-8 // s: the foot of the chart
#define SLOWEST 1e-2

static Vec2 chart_point(double count, double seconds) {
    const Vec2 size = rect_size(CHART);
    return (Vec2){CHART.min.x + size.x * crowd_log_share(count, FEWEST, MOST),
                  CHART.max.y - size.y * crowd_log_share(seconds, QUICKEST, SLOWEST)};
}

static void draw_axes(Figure *figure) {
    static const char *const times[] = {"0.1 µs", "1 µs", "10 µs", "100 µs", "1 ms", "10 ms"};
    for (size_t i = 0; i < COUNT_OF(times); i++) {
        const Vec2 at = chart_point(FEWEST, 1e-7 * pow(10, (double)i));
        figure_line(figure, at, (Vec2){CHART.max.x, at.y}, ink_thin(COLOR_RULE));
        figure_label(figure, at, LEFT_OF, COLOR_QUIET, "%s", times[i]);
    }
    for (unsigned count = 10; count < MOST; count *= 10) {
        const Vec2 at = chart_point(count, QUICKEST);
        figure_line(figure, at, (Vec2){at.x, CHART.min.y}, ink_thin(COLOR_RULE));
        figure_label(figure, at, BELOW, COLOR_QUIET, "%s%s", number_grouped(count).text,
                     10 * count < MOST ? "" : " bodies");
    }
}

static void draw_key(Figure *figure, int row, size_t method) {
    const Vec2 end = vec2_add(CHART.min, (Vec2){50, 20 + 1.1 * figure_line_height(figure) * row});
    figure_line(figure, (Vec2){end.x - 35, end.y}, end, ink_bold(color_of(method)));
    figure_label(figure, end, RIGHT_OF, color_of(method), "%s", title_of(method));
}

// As far as it has been measured.
static void draw_curve(Figure *figure, const Timing *timings, size_t method, Ink ink) {
    Vec2 points[OVERTAKING_COUNTS];
    size_t count = 0;
    for (; count < OVERTAKING_COUNTS && timings[count].seconds[method] > 0; count++) {
        points[count] = chart_point(timings[count].count, timings[count].seconds[method]);
    }
    figure_path(figure, points, count, ink);
}

// Brute force's time at a count between those that were measured.
static double brute_seconds(const Timing *timings, double count) {
    const double place = real_clamp(log2(count / FEWEST), 0, OVERTAKING_COUNTS - 1.001);
    const Timing *below = &timings[(int)place];
    return below->seconds[BRUTE] *
           pow(below[1].seconds[BRUTE] / below->seconds[BRUTE], fmod(place, 1));
}

static void mark_crossover(Figure *figure, const Timing *timings, size_t method) {
    const double count = timings_crossover(timings, OVERTAKING_COUNTS, method, BRUTE);
    if (count < FEWEST || count > MOST) {
        figure_formula(figure, "%s %s", title_of(method),
                       count > MOST ? "has not caught up yet" : "is ahead all the way");
        return;
    }
    const Vec2 at = chart_point(count, brute_seconds(timings, count));
    const double unit = pow(10, real_max(floor(log10(count)) - 1, 0)); // for two figures
    const Phrase about = number_grouped((uint64_t)(unit * round(count / unit)));
    figure_line(figure, at, (Vec2){at.x, CHART.max.y}, ink_dashed(COLOR_TEXT));
    figure_dot(figure, at, COLOR_TEXT);
    figure_label(figure, (Vec2){at.x, CHART.max.y - figure_line_height(figure) / 2}, RIGHT_OF,
                 COLOR_TEXT, "%s", about.text);
    figure_formula(figure, "%s wins from about %s bodies", title_of(method), about.text);
}

void tick_show_overtaking(Figure *figure, void *state) {
    static const char *const rivals[] = {"Grid", "Sweep", "Quadtree", "Tree", "Textbook", NULL};
    Overtaking *page = state;
    Timing *timings = page->timings;
    figure_choice(figure, "Method", rivals, &page->method);
    const size_t chosen = (size_t)page->method + (page->method >= BRUTE);
    if (figure_button(figure, "Time again") || !timings->count) {
        for (unsigned i = 0; i < OVERTAKING_COUNTS; i++) {
            timings[i] = (Timing){.count = (int)((unsigned)FEWEST << i)};
        }
    }
    const double done = timings_work(timings, OVERTAKING_COUNTS, stopwatch_usual());
    draw_axes(figure);
    for (size_t method = 0; method < TIMED_METHODS; method++) {
        const bool shown = method == BRUTE || method == chosen;
        draw_curve(figure, timings, method,
                   shown ? ink_bold(color_of(method))
                         : ink_thin(color_fade(color_of(method), 0.5)));
    }
    draw_key(figure, 0, BRUTE);
    draw_key(figure, 1, chosen);
    if (timings[OVERTAKING_COUNTS - 1].runs >= TIMED_METHODS) {
        mark_crossover(figure, timings, chosen);
    } else {
        figure_formula(figure, "%s wins from ...", title_of(chosen));
    }
    write_progress(figure, done);
}
