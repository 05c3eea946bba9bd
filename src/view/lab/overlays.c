#include "view/lab/overlays.h"

#include "base/number.h"
#include "view/kit/panel.h"
#include "view/lab/marks.h"
#include "view/lab/method.h"
#include "view/lab/mismatches.h"
#include "view/lab/structure.h"

enum { SWATCH = 20, LEGEND_GAP = 18, FEW_BODIES = 200, BOLD_FROM = 600 };

#define BOUNDING (1U << OVERLAY_CIRCLES | 1U << OVERLAY_BOXES | 1U << OVERLAY_ORIENTED)

// Those that mark a game's own bodies, and not its dust.
#define ON_EACH_BODY                                                                               \
    (BOUNDING | 1U << OVERLAY_HIERARCHY | 1U << OVERLAY_VELOCITIES | 1U << OVERLAY_IMPACTS)

static const struct OverlayInfo {
    const char *name, *legend;
    Color color;
    FieldVisit each;                            // draws on every body in sight,
    void (*whole)(const Field *field, Pen pen); // or else draws all at once
} table[OVERLAYS] = {
    [OVERLAY_STRUCTURE] = {"structure", NULL, COLOR_BLUE, NULL, marks_structure},
    [OVERLAY_CIRCLES] = {"circles", "a circle around each body", COLOR_SKY, marks_circle, NULL},
    [OVERLAY_BOXES] = {"boxes", "an upright box around each body", COLOR_ORANGE, marks_box, NULL},
    [OVERLAY_ORIENTED] = {"oriented", "a box that turns with each body", COLOR_GREEN,
                          marks_oriented, NULL},
    [OVERLAY_HIERARCHY] = {"hierarchy",
                           "circles around convex pieces, by level: pink, blue, green, yellow",
                           COLOR_PURPLE, marks_hierarchy, NULL},
    [OVERLAY_SWEPT] = {"swept", "a box around each path in this tick", COLOR_YELLOW, NULL,
                       marks_swept},
    [OVERLAY_VELOCITIES] = {"velocities", "where it will be in 1/4 s", COLOR_WHITE, marks_velocity,
                            NULL},
    [OVERLAY_TILES] = {"tiles", "tiles (X is solid)", COLOR_GREEN, marks_tiles, NULL},
    [OVERLAY_CHECKS] = {"checks", "a line for each check", COLOR_PURPLE, NULL, marks_checks},
    [OVERLAY_PAIRS] = {"pairs", "candidates: their boxes overlap", COLOR_YELLOW, NULL, marks_pairs},
    [OVERLAY_IMPACTS] = {"impacts", "a hit, its push (arrow), and where it would have gone (blue)",
                         COLOR_VERMILION, NULL, marks_impacts},
    [OVERLAY_FUNNEL] = {.name = "funnel"},
    [OVERLAY_PLOTS] = {.name = "plots"},
    [OVERLAY_COMPARE] = {.name = "compare"},
    [OVERLAY_SPLIT] = {.name = "split"},
};

const char *overlays_name(Overlay overlay) {
    return table[overlay].name;
}

bool overlays_parse(Text names, OverlaySet *set, Error *error) {
    // Other names for sets of overlays. "all" leaves out the split view.
    static const struct {
        const char *name;
        OverlaySet set;
    } groups[] = {{"grid", 1U << OVERLAY_STRUCTURE},
                  {"shapes", 1U << OVERLAY_CIRCLES | 1U << OVERLAY_BOXES | 1U << OVERLAY_ORIENTED},
                  {"counters", 1U << OVERLAY_FUNNEL},
                  {"all", (1U << OVERLAY_SPLIT) - 1}};
    const char *known[OVERLAYS + COUNT_OF(groups) + 1] = {0};
    for (size_t i = 0; i < OVERLAYS + COUNT_OF(groups); i++) {
        known[i] = i < OVERLAYS ? table[i].name : groups[i - OVERLAYS].name;
    }
    for (Text rest = names; rest.length;) {
        int choice = 0;
        if (!text_choose(text_split(&rest, ','), known, &choice, error)) {
            return false;
        }
        *set |= choice < OVERLAYS ? 1U << (unsigned)choice : groups[choice - OVERLAYS].set;
    }
    return true;
}

Watch overlays_watch(OverlaySet set) {
    return (Watch){.boxes = overlays_has(set, OVERLAY_SWEPT),
                   .structure =
                       overlays_has(set, OVERLAY_STRUCTURE) || overlays_has(set, OVERLAY_PAIRS),
                   .counts = set != 0,
                   .checks = overlays_has(set, OVERLAY_CHECKS),
                   .compare = overlays_has(set, OVERLAY_SPLIT),
                   .race = overlays_has(set, OVERLAY_COMPARE),
                   .energy = overlays_has(set, OVERLAY_PLOTS),
                   .impacts = overlays_has(set, OVERLAY_IMPACTS)};
}

void overlays_draw(const Field *field, OverlaySet set, bool under) {
    // Thin lines are lost across a room, and thick ones hide a crowd or a small picture.
    const bool bold = carom_body_count(field->session->sim.world) <= FEW_BODIES &&
                      rect_size(field->camera.window).x >= BOLD_FROM;
    for (int overlay = 0; overlay < OVERLAYS; overlay++) {
        const struct OverlayInfo *info = &table[overlay];
        const Pen pen = {info->color, bold && 1U << (unsigned)overlay & BOUNDING ? 2 : 1, 0};
        if (!overlays_has(set, (Overlay)overlay) || under != (overlay == OVERLAY_STRUCTURE)) {
            continue;
        }
        if (info->each) {
            field_each(field, overlay == OVERLAY_TILES ? SIZE_MAX : MARKS_MOST, info->each, &pen);
        } else if (info->whole) {
            info->whole(field, pen);
        }
    }
    if (!under) {
        marks_misses(field);
        mismatches_draw(field);
    }
}

// Entries run along a line while they fit, and one that is longer than a line wraps.
typedef struct Legend {
    DrawList *list;
    Rect rect;
    Vec2 next;     // the top left of the room on the last line
    double bottom; // of that line
} Legend;

static void add_legend(Legend *legend, Color color, const char *text) {
    const double width = SWATCH + LABEL_ADVANCE * label_length(text);
    if (legend->next.x + width + 1 > legend->rect.max.x) {
        legend->next = (Vec2){legend->rect.min.x, legend->bottom};
    }
    const Vec2 at = legend->next;
    if (legend->list) {
        draw_rect(legend->list, rect_at(at.x, at.y + 6, SWATCH - 6, 5), color);
    }
    const Rect words = {{at.x + SWATCH, at.y}, legend->rect.max};
    legend->bottom =
        at.y + draw_paragraph(legend->list, words, style_mono(COLOR_TEXT, ALIGN_LEFT), text);
    legend->next.x += width + LEGEND_GAP;
}

static void add_structure(Legend *legend, const MethodStats *stats) {
    const double cell = stats->search.cell_size;
    const char *words = stats->method->legend;
    const CoarseCells coarse = structure_coarse_cells(stats);
    if (words) {
        add_legend(legend, table[OVERLAY_STRUCTURE].color,
                   cell > 0 ? text_format("%.4g px %s", cell, words).text : words);
    }
    if (coarse.boxes) {
        add_legend(
            legend, COLOR_SKY,
            text_format("cells of %.4g px or more, for bodies too large for those", coarse.smallest)
                .text);
    }
}

static void add_checks(Legend *legend, const MethodStats *logger) {
    const carom_Search *logged = &logger->search;
    bool nodes = false;
    ARRAY_EACH (const carom_Check, check, &logged->log) {
        nodes |= check->a == CAROM_NODE || check->b == CAROM_NODE;
    }
    if (nodes) {
        add_legend(legend, COLOR_SKY, "to a dot: a check of a whole branch");
    }
    if (marks_checks_are_crowded(logged)) {
        add_legend(legend, COLOR_QUIET,
                   logged->gave_up ? "a sample of the first checks" : "a sample of the checks");
        if (logger->method == carom_broad_method(COMPARE_GRID)) {
            add_legend(legend, color_fade(COLOR_PURPLE, 0.4),
                       "long: with scenery, or between far cells that share a slot");
        }
    } else if (logged->log.count > MARKS_FEW_CHECKS) {
        add_legend(legend, COLOR_PURPLE, "thick: one body's");
    }
}

// Whether an overlay that is on may have to leave bodies out.
static bool is_thinned(const Session *session, OverlaySet set) {
    const size_t searched = carom_body_count(session_busiest_world(session));
    return (set & ON_EACH_BODY && carom_body_count(session->sim.world) > MARKS_MOST) ||
           (overlays_has(set, OVERLAY_SWEPT) && searched > MARKS_MOST) ||
           (overlays_has(set, OVERLAY_PAIRS) &&
            instruments_running(session)->search.pairs.count > MARKS_MOST) ||
           (overlays_has(set, OVERLAY_STRUCTURE) && searched > STRUCTURE_MOST_REGIONS);
}

static void add_paint(Legend *legend, Paint paint) {
    if (paint == PAINT_SPEED) {
        add_legend(legend, palette_heat(0), "slow");
        add_legend(legend, palette_heat(1), "fast");
    } else if (paint == PAINT_SIDE) {
        add_legend(legend, COLOR_ORANGE, "began on the left");
        add_legend(legend, COLOR_SKY, "on the right");
    }
}

double overlays_legend(DrawList *list, Rect rect, const Session *session, OverlaySet set,
                       Paint paint) {
    const carom_Options *chosen = &session->options;
    const carom_BroadMethod *method = instruments_running(session)->method;
    Legend legend = {list, rect, rect.min, rect.min.y};
    add_paint(&legend, paint);
    if (overlays_has(set, OVERLAY_STRUCTURE)) {
        add_structure(&legend, instruments_running(session));
    }
    for (int overlay = 0; overlay < OVERLAYS; overlay++) {
        if (overlays_has(set, (Overlay)overlay) && table[overlay].legend) {
            add_legend(&legend, table[overlay].color, table[overlay].legend);
        }
        if (overlays_has(set, OVERLAY_CHECKS) && overlay == OVERLAY_CHECKS) {
            add_checks(&legend, &instruments_of(session)->comparison.logger);
        }
    }
    if (set & ON_EACH_BODY && session->dust.world) {
        add_legend(&legend, COLOR_QUIET, "grains of dust are left bare");
    }
    if (is_thinned(session, set)) {
        add_legend(&legend, COLOR_QUIET, "in a crowd only a sample is marked: zoom in for all");
    }
    if (chosen->resolver != CAROM_EXACT) {
        add_legend(&legend, COLOR_VERMILION,
                   text_format("crosses: hits that the %s resolver missed, %s so far",
                               session_resolver_names[chosen->resolver],
                               number_grouped(session->sim.misses).text)
                       .text);
    }
    if (method != chosen->broad) {
        add_legend(&legend, COLOR_ORANGE,
                   text_format("%s is too slow here; the %s stands in", method_title(chosen->broad),
                               method->name)
                       .text);
    }
    return legend.bottom - rect.min.y;
}
