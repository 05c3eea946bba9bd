// The broad phases side by side, as a table.

#include "base/number.h"
#include "view/kit/panel.h"
#include "view/lab/method.h"
#include "view/lab/panels.h"

enum { COLUMNS = 6, NAME_WIDTH = 17, ROW_HEIGHT = 19, TABLE_GAP = 6, TABLE_MARGIN = 8 };
enum { LEAST_PLOT = 30 };

// Faded rather than darkened, so that old numbers recede in the light theme too.
#define STALE_OPACITY 0.62

static const char *const heads[COLUMNS] = {"Time",     "Checks", "Pairs",
                                           "Worst 1%", "Memory", "Result"};
static const int widths[COLUMNS] = {9, 12, 10, 10, 10, 8}; // characters

// The columns from `first` up to `end`. What does not fit across goes in another table beneath.
typedef struct Table {
    int first, end;
} Table;

static Table table_from(int first, double width) {
    double room = (width - 2 * PANEL_PAD) / LABEL_ADVANCE - NAME_WIDTH - widths[first];
    int end = first + 1;
    for (; end < COLUMNS && widths[end] <= room; end++) {
        room -= widths[end];
    }
    return (Table){first, end};
}

// Returns what is left of the strip.
static Rect draw_columns(DrawList *list, Rect strip, Table table, Color color,
                         const char *const cells[COLUMNS]) {
    for (int i = table.first; i < table.end; i++) {
        draw_label(list, rect_cut_left(&strip, widths[i] * LABEL_ADVANCE),
                   style_mono(color, ALIGN_RIGHT), cells[i]);
    }
    rect_cut_left(&strip, PANEL_PAD);
    return strip;
}

static void draw_name(DrawList *list, Rect *strip, Color color, const char *name) {
    draw_label(list, rect_cut_left(strip, NAME_WIDTH * LABEL_ADVANCE),
               style_mono(color, ALIGN_LEFT), name);
}

static Phrase why_left_out(void) {
    return text_format(" left out: over %s checks a tick",
                       number_grouped(COMPARE_CHECK_LIMIT).text);
}

static void draw_left_out(DrawList *list, Rect strip) {
    const Phrase why = why_left_out();
    const bool fits = label_length(why.text) * LABEL_ADVANCE <= rect_size(strip).x;
    draw_label(list, strip, style_mono(COLOR_QUIET, ALIGN_LEFT), fits ? why.text : " left out");
}

// Each figure follows the name of its column.
static Phrase read_row(Phrase name, Table table, const char *const cells[COLUMNS]) {
    Phrase row = name;
    for (int i = table.first; i < table.end; i++) {
        row = text_format("%s%s %s %s", row.text, i == table.first ? ":" : ",", heads[i], cells[i]);
    }
    return row;
}

static void draw_method(DrawList *list, Rect strip, Table table, const MethodStats *stats,
                        bool chosen) {
    const carom_Search *search = &stats->search;
    const Color color = method_color(stats->method);
    const Stats times = series_stats(&stats->milliseconds);
    const char *title = method_title(stats->method);
    const Phrase name = text_format("%s%s%s", title, chosen ? " (in use)" : "",
                                    stats->sampled ? " (not every tick)" : "");
    const size_t first = list->blocks.count;
    draw_name(list, &strip, color, text_format("%s%s", chosen ? "> " : "  ", title).text);
    if (search->gave_up) {
        draw_left_out(list, strip);
        panel_read_as(list, first, text_format("%s is%s", title, why_left_out().text).text);
        return;
    }
    const Phrase numbers[] = {format_duration(times.p50), number_grouped(search->checks),
                              number_grouped(search->pairs.count), format_duration(times.p99),
                              format_bytes(search->bytes)};
    const char *const cells[] = {numbers[0].text, numbers[1].text,
                                 numbers[2].text, numbers[3].text,
                                 numbers[4].text, stats->disagrees ? "DIFFER" : "same"};
    const Rect rest = draw_columns(
        list, strip, table, color_fade(COLOR_TEXT, stats->sampled ? STALE_OPACITY : 1), cells);
    panel_read_as(list, first, read_row(name, table, cells).text);
    if (table.first == 0 && rect_size(rest).x >= LEAST_PLOT) {
        panel_plot(list, rect_grow(rest, -2), &stats->milliseconds, 0, 1.2 * times.p99, color);
    }
}

// With few bodies brute force wins, which needs explaining. Its time goes as n squared and the
// grid's as n, so their ratio says how many more bodies the grid needs to win.
static Phrase explain(const Comparison *comparison) {
    const MethodStats *grid = &comparison->methods.items[COMPARE_GRID];
    const MethodStats *brute = &comparison->methods.items[COMPARE_BRUTE];
    const double grid_time = series_stats(&grid->milliseconds).p50;
    const double brute_time = series_stats(&brute->milliseconds).p50;
    if (brute_time > 0 && brute_time < grid_time &&
        4 * grid->search.checks < brute->search.checks) {
        const double count = (double)grid->search.boxes.count * grid_time / brute_time;
        return text_format("Brute force beats the grid here: it builds nothing, and makes eight "
                           "checks at once. But it slows faster, so the grid should overtake it at "
                           "about %.0f bodies.",
                           10 * ceil(count / 10 - 0.1));
    }
    return text_format("Each is timed on the same boxes. Slow ones run less often, and are grey.");
}

// Returns its height. Without a list it only measures.
static double write_note(DrawList *list, Rect rect, const Comparison *comparison) {
    return draw_paragraph(list, rect, style_mono(COLOR_TEXT, ALIGN_LEFT), explain(comparison).text);
}

double panel_compare_height(const Session *session, double width) {
    const double rows = (double)instruments_of(session)->comparison.methods.count + 1;
    const Rect note = rect_at(0, 0, width - 2 * PANEL_PAD, 0);
    double height = TABLE_MARGIN + write_note(NULL, note, &instruments_of(session)->comparison);
    for (int first = 0; first < COLUMNS; first = table_from(first, width).end) {
        height += rows * ROW_HEIGHT + TABLE_GAP;
    }
    return height;
}

void panel_compare(DrawList *list, Rect rect, const Session *session) {
    const Comparison *comparison = &instruments_of(session)->comparison;
    Rect rest = panel_begin(list, rect, NULL);
    for (Table table = {0}; table.end < COLUMNS;) {
        table = table_from(table.end, rect_size(rect).x);
        Rect head = rect_cut_top(&rest, ROW_HEIGHT);
        const size_t first = list->blocks.count;
        draw_name(list, &head, COLOR_QUIET, "  To find pairs");
        draw_columns(list, head, table, COLOR_QUIET, heads);
        panel_read_as(list, first, table.first ? "" : "What each method takes to find the pairs:");
        ARRAY_EACH (const MethodStats, stats, &comparison->methods) {
            draw_method(list, rect_cut_top(&rest, ROW_HEIGHT), table, stats,
                        stats->method == session->options.broad);
        }
        if (table.first == 0) {
            rect_cut_top(&rest, TABLE_GAP / 2.0);
            rect_cut_top(&rest, write_note(list, rest, comparison) - TABLE_GAP / 2.0);
        }
        rect_cut_top(&rest, TABLE_GAP);
    }
}
