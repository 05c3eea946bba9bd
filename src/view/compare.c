// The broad phases side by side: as a table, and as structures.

#include "base/number.h"
#include "view/method.h"
#include "view/overlays.h"
#include "view/panels.h"
#include "view/structure.h"
#include "view/widgets.h"

enum { COLUMNS = 7, ROW_HEIGHT = 21, TABLE_MARGIN = 16, SPLIT_MOST_BODIES = 20000 };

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

static void draw_entrant(DrawList *list, Rect strip, const Entrant *entrant, bool chosen) {
    const carom_Search *search = &entrant->search;
    const Color color = method_color(entrant->method);
    const Stats stats = series_stats(&entrant->milliseconds);
    const Phrase title = text_format("%s%s", chosen ? "> " : "  ", method_title(entrant->method));
    if (search->gave_up) {
        const Phrase why = text_format("left out: over %s checks a tick",
                                       number_grouped(COMPARE_CHECK_LIMIT).text);
        widget_label(list, widget_cut_left(&strip, 18 * WIDGET_ADVANCE),
                     widget_mono(color, ALIGN_LEFT), title.text);
        widget_label(list, strip, widget_mono(COLOR_QUIET, ALIGN_LEFT), why.text);
        return;
    }
    const Phrase cells[] = {widget_duration(stats.p50), widget_duration(stats.p99),
                            number_grouped(search->checks), number_grouped(search->pairs.count),
                            widget_bytes(search->bytes)};
    Rect rest = draw_columns(list, strip, color, entrant->sampled ? COLOR_QUIET : COLOR_TEXT,
                             (const char *[]){title.text, cells[0].text, cells[1].text,
                                              cells[2].text, cells[3].text, cells[4].text,
                                              entrant->disagrees ? "DIFFER" : "same"});
    if (entrant->sampled) {
        widget_label(list, widget_cut_left(&rest, 8 * WIDGET_ADVANCE),
                     widget_mono(COLOR_QUIET, ALIGN_LEFT), "sampled");
    }
    widget_plot(list, rect_grow(rest, -2), &entrant->milliseconds, 0, 1.2 * stats.p99, color);
}

double panel_compare_height(const Session *session) {
    return (double)(session->instruments.comparison.entrants.count + 1) * ROW_HEIGHT + TABLE_MARGIN;
}

void panel_compare(DrawList *list, Rect rect, const Session *session) {
    static const char *const heads[COLUMNS] = {
        "  Same boxes for", "Median", "p99", "Checks", "Pairs", "Memory", "Result"};
    Rect rest = widget_panel(list, rect, NULL);
    const Rect note =
        draw_columns(list, widget_cut_top(&rest, ROW_HEIGHT + 2), COLOR_QUIET, COLOR_QUIET, heads);
    bool sampled = false;
    ARRAY_EACH (const Entrant, entrant, &session->instruments.comparison.entrants) {
        draw_entrant(list, widget_cut_top(&rest, ROW_HEIGHT), entrant,
                     entrant->method == session->options.broad);
        sampled |= entrant->sampled && !entrant->search.gave_up;
    }
    if (sampled) {
        widget_label(list, note, widget_mono(COLOR_QUIET, ALIGN_RIGHT), "sampled: older tick");
    }
}

static Phrase heading_of(const Entrant *entrant) {
    const char *title = method_title(entrant->method);
    return entrant->search.gave_up
               ? text_format("%s: left out", title)
               : text_format("%s: %s checks", title, number_grouped(entrant->search.checks).text);
}

// Without an entrant, it shows the pairs that they all arrive at.
static void draw_pane(DrawList *list, Rect pane, const Session *session, Framing framing,
                      const Entrant *entrant) {
    const carom_Search *found =
        &comparison_find(&session->instruments.comparison, carom_broad_method(0))->search;
    const Phrase heading =
        entrant ? heading_of(entrant)
                : text_format("Pairs that all find: %s", number_grouped(found->pairs.count).text);
    draw_clip(list, pane);
    widget_label(list, widget_cut_top(&pane, WIDGET_LINE),
                 widget_mono(entrant ? method_color(entrant->method) : COLOR_TEXT, ALIGN_CENTRE),
                 heading.text);
    const Field field = field_frame(list, session, rect_grow(pane, -3), framing);
    field_arena(&field);
    if (entrant) {
        structure_draw(&field, entrant);
    }
    if (carom_body_count(session->sim.world) <= SPLIT_MOST_BODIES) {
        field_bodies(&field, PAINT_PLAIN);
    }
    overlays_draw(&field, entrant ? 0 : 1U << OVERLAY_PAIRS, false);
}

static int rows_for(int panes, int columns) {
    return (panes + columns - 1) / columns;
}

// As many as draw the arena largest.
static int columns_for(int panes, Vec2 room, Vec2 arena) {
    int best = 1;
    double largest = 0;
    for (int columns = 1; columns <= panes; columns++) {
        const Vec2 pane = {room.x / columns, room.y / rows_for(panes, columns) - WIDGET_LINE};
        const double scale = real_min(pane.x / arena.x, pane.y / arena.y);
        best = scale > largest ? columns : best;
        largest = real_max(largest, scale);
    }
    return best;
}

void panel_split(DrawList *list, Rect rect, const Session *session, Framing framing) {
    const Comparison *comparison = &session->instruments.comparison;
    const int count = (int)comparison->entrants.count;
    const int columns = columns_for(count + 1, rect_size(rect), arena_of(session->sim.world).size);
    const int rows = rows_for(count + 1, columns);
    for (int i = 0; i <= count; i++) {
        draw_pane(list, rect_grow(widget_cell(rect, columns, rows, i), -4), session, framing,
                  i < count ? &comparison->entrants.items[i] : NULL);
    }
}
