// The race in full, as a table.

#include "base/number.h"
#include "view/kit/panel.h"
#include "view/lab/method.h"
#include "view/lab/panels.h"
#include "view/lab/race_words.h"

enum { COLUMNS = 6, NAME_WIDTH = 17, ROW_HEIGHT = 19, TABLE_GAP = 6, TABLE_MARGIN = 8 };
enum { LEAST_PLOT = 30 };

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
    return text_format(" gave up: over %s checks a tick", number_grouped(COMPARE_CHECK_LIMIT).text);
}

static void draw_left_out(DrawList *list, Rect strip) {
    const Phrase why = why_left_out();
    const bool fits = label_length(why.text) * LABEL_ADVANCE <= rect_size(strip).x;
    draw_label(list, strip, style_mono(COLOR_QUIET, ALIGN_LEFT), fits ? why.text : " gave up");
}

// Each figure follows the name of its column.
static Phrase read_row(Phrase name, Table table, const char *const cells[COLUMNS]) {
    Phrase row = name;
    for (int i = table.first; i < table.end; i++) {
        row = text_format("%s%s %s %s", row.text, i == table.first ? ":" : ",", heads[i], cells[i]);
    }
    return row;
}

static void draw_method(DrawList *list, Rect strip, Table table, const Race *race,
                        const RaceEntry *entry, bool chosen) {
    const RaceResult *result = &entry->result;
    const Color color = method_color(entry->stats.method);
    const double worst = real_max(series_stats(&entry->milliseconds).p99, result->milliseconds);
    const char *title = method_title(entry->stats.method);
    const char *unit = race_words_unit(race);
    const Phrase name = text_format("%s%s", title, chosen ? " (in use)" : "");
    const size_t first = list->blocks.count;
    draw_name(list, &strip, color, text_format("%s%s", chosen ? "> " : "  ", title).text);
    if (result->gave_up) {
        draw_left_out(list, strip);
        panel_read_as(list, first, text_format("%s%s", title, why_left_out().text).text);
        return;
    }
    const Phrase numbers[] = {
        text_format("%s %s", race_words_time(race, result->milliseconds).text, unit),
        number_grouped(result->checks), number_grouped(result->pairs),
        text_format("%s %s", race_words_time(race, worst).text, unit), format_bytes(result->bytes)};
    const char *const cells[] = {numbers[0].text, numbers[1].text,
                                 numbers[2].text, numbers[3].text,
                                 numbers[4].text, result->disagrees ? "DIFFER" : "same"};
    const Rect rest = draw_columns(list, strip, table, COLOR_TEXT, cells);
    panel_read_as(list, first, read_row(name, table, cells).text);
    if (table.first == 0 && rect_size(rest).x >= LEAST_PLOT) {
        panel_plot(list, rect_grow(rest, -2), &entry->milliseconds, 0, 1.2 * worst, color);
    }
}

double panel_race_table_height(const Race *race, double width) {
    double height = TABLE_MARGIN;
    for (int first = 0; first < COLUMNS; first = table_from(first, width).end) {
        height += ((double)race->entries.count + 1) * ROW_HEIGHT + TABLE_GAP;
    }
    return height;
}

void panel_race_table(DrawList *list, Rect rect, const Session *session) {
    const Race *race = &instruments_of(session)->race;
    const Phrase tick = number_grouped(race->tick);
    Rect rest = panel_begin(list, rect, NULL);
    for (Table table = {0}; race->has_results && table.end < COLUMNS;) {
        table = table_from(table.end, rect_size(rect).x);
        Rect head = rect_cut_top(&rest, ROW_HEIGHT);
        const size_t first = list->blocks.count;
        draw_name(list, &head, COLOR_QUIET, text_format("  Tick %s", tick.text).text);
        draw_columns(list, head, table, COLOR_QUIET, heads);
        panel_read_as(list, first,
                      table.first ? "" : "What each method takes to find the pairs of one tick:");
        ARRAY_EACH (const size_t, index, &race->order) {
            const RaceEntry *entry = &race->entries.items[*index];
            draw_method(list, rect_cut_top(&rest, ROW_HEIGHT), table, race, entry,
                        entry->stats.method == session->options.broad);
        }
        rect_cut_top(&rest, TABLE_GAP);
    }
}
