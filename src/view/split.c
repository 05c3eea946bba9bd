// The broad phases side by side, as structures.

#include "base/number.h"
#include "view/method.h"
#include "view/overlays.h"
#include "view/panels.h"
#include "view/structure.h"
#include "view/widgets.h"

enum { MOST_BODIES = 20000, PANE_MARGIN = 3, ONE_LINE_WIDTH = 250 };

// A narrow pane has its count on a line of its own.
static double heading_height(double width) {
    return WIDGET_LINE * (width < ONE_LINE_WIDTH ? 2 : 1);
}

static void draw_heading(DrawList *list, Rect *pane, Color color, const char *name,
                         const char *count) {
    const TextStyle style = widget_mono(color, ALIGN_CENTRE);
    const Rect strip = widget_cut_top(pane, heading_height(rect_size(*pane).x));
    if (rect_size(*pane).x < ONE_LINE_WIDTH) {
        widget_label(list, widget_cell(strip, 1, 2, 0), style, text_format("%s:", name).text);
        widget_label(list, widget_cell(strip, 1, 2, 1), style, count);
    } else {
        widget_label(list, strip, style, text_format("%s: %s", name, count).text);
    }
}

static Phrase counted(uint64_t count, const char *thing) {
    return text_format("%s %s%s", number_grouped(count).text, thing, count == 1 ? "" : "s");
}

// Without an entrant, it shows the pairs that they all arrive at.
static void draw_pane(DrawList *list, Rect pane, const Session *session, Framing framing,
                      const Entrant *entrant) {
    const carom_Search *found =
        &comparison_find(&session->instruments.comparison, carom_broad_method(0))->search;
    draw_clip(list, pane);
    if (entrant) {
        const carom_Search *search = &entrant->search;
        draw_heading(list, &pane, method_color(entrant->method), method_title(entrant->method),
                     search->gave_up ? "left out" : counted(search->checks, "check").text);
    } else {
        draw_heading(list, &pane, COLOR_TEXT, "All find", counted(found->pairs.count, "pair").text);
    }
    const Field field = field_frame(list, session, rect_grow(pane, -PANE_MARGIN), framing);
    field_arena(&field);
    if (entrant) {
        structure_draw(&field, entrant);
    }
    if (carom_body_count(session->sim.world) <= MOST_BODIES) {
        field_bodies(&field, PAINT_PLAIN);
    }
    overlays_draw(&field, entrant ? 0 : 1U << OVERLAY_PAIRS, false);
}

static int rows_for(int panes, int columns) {
    return (panes + columns - 1) / columns;
}

// As many as draw the arena largest, and leave room for the names.
static int columns_for(int panes, Vec2 room, Vec2 arena) {
    int best = 1;
    double largest = -INFINITY;
    for (int columns = 1; columns <= panes && room.x / columns >= 16 * WIDGET_ADVANCE; columns++) {
        const double width = room.x / columns;
        const double height = room.y / rows_for(panes, columns) - heading_height(width);
        const double scale = real_min(width / arena.x, height / arena.y);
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
        draw_pane(list, widget_cell(rect, columns, rows, i), session, framing,
                  i < count ? &comparison->entrants.items[i] : NULL);
    }
}
