// The broad phases side by side, as structures.

#include "base/number.h"
#include "view/kit/panel.h"
#include "view/lab/method.h"
#include "view/lab/panels.h"
#include "view/lab/structure.h"

enum { MOST_BODIES = 20000, PANE_MARGIN = 3, ONE_LINE_WIDTH = 250 };

// A narrow pane has its count on a line of its own.
static double heading_height(double width) {
    return LABEL_LINE * (width < ONE_LINE_WIDTH ? 2 : 1);
}

static void draw_header(DrawList *list, Rect *pane, Color color, const char *name,
                        const char *count) {
    const TextStyle style = style_mono(color, ALIGN_CENTRE);
    const Rect strip = rect_cut_top(pane, heading_height(rect_size(*pane).x));
    if (rect_size(*pane).x < ONE_LINE_WIDTH) {
        const size_t first = list->blocks.count;
        draw_label(list, rect_cell(strip, 1, 2, 0), style, text_format("%s:", name).text);
        draw_label(list, rect_cell(strip, 1, 2, 1), style, count);
        panel_read_as(list, first, text_format("%s: %s", name, count).text);
    } else {
        draw_label(list, strip, style, text_format("%s: %s", name, count).text);
    }
}

static Phrase counted(uint64_t count, const char *thing) {
    return text_format("%s %s%s", number_grouped(count).text, thing, count == 1 ? "" : "s");
}

static void draw_pane(DrawList *list, Rect pane, const Session *session, Framing framing,
                      const MethodStats *stats) {
    const carom_Search *search = &stats->search;
    draw_clip(list, pane);
    draw_header(list, &pane, method_color(stats->method), method_title(stats->method),
                search->gave_up ? "gave up" : counted(search->checks, "check").text);
    const Field field = field_frame(list, session, rect_grow(pane, -PANE_MARGIN), framing);
    field_arena(&field);
    structure_draw(&field, stats);
    if (carom_body_count(session_busiest_world(session)) <= MOST_BODIES) {
        field_bodies(&field, PAINT_PLAIN);
    }
}

static void draw_verdict(DrawList *list, Rect strip, const Comparison *comparison, size_t first,
                         size_t count) {
    const Phrase pairs = counted(comparison->methods.items[0].search.pairs.count, "pair");
    Phrase words = text_format("All find the same %s", pairs.text);
    for (size_t i = first; i < first + count; i++) {
        const MethodStats *stats = &comparison->methods.items[i];
        if (stats->disagrees) {
            words = text_format("Other pairs are found by %s", method_title(stats->method));
        }
    }
    if (count < comparison->methods.count) {
        words = text_format("%zu to %zu of %zu. %s", first + 1, first + count,
                            comparison->methods.count, words.text);
    }
    draw_clip(list, strip);
    draw_label(list, strip, style_mono(COLOR_TEXT, ALIGN_CENTRE), words.text);
}

static int rows_for(int panes, int columns) {
    return (panes + columns - 1) / columns;
}

// As many as draw the arena largest, and leave room for the names.
static int columns_for(int panes, Vec2 room, Vec2 arena) {
    int best = 1;
    double largest = -INFINITY;
    for (int columns = 1; columns <= panes && room.x / columns >= 16 * LABEL_ADVANCE; columns++) {
        const double width = room.x / columns;
        const double height = room.y / rows_for(panes, columns) - heading_height(width);
        const double scale = real_min(width / arena.x, height / arena.y);
        best = scale > largest ? columns : best;
        largest = real_max(largest, scale);
    }
    return best;
}

void panel_split(DrawList *list, Rect rect, const Session *session, Framing framing) {
    const Comparison *comparison = &instruments_of(session)->comparison;
    const size_t first = comparison_page(comparison, instruments_running(session)->method);
    const int count = (int)real_min((double)comparison->methods.count, COMPARE_PAGE);
    draw_verdict(list, rect_cut_bottom(&rect, LABEL_LINE), comparison, first, (size_t)count);
    const int columns = columns_for(count, rect_size(rect), arena_of(session->sim.world).size);
    for (int i = 0; i < count; i++) {
        draw_pane(list, rect_cell(rect, columns, rows_for(count, columns), i), session, framing,
                  &comparison->methods.items[first + (size_t)i]);
    }
}
