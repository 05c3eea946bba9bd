// The lesson on n², and on splitting the space into cells.

#include "base/trig.h"
#include "lessons/crowd.h"
#include "lessons/figure/lesson.h"

#define AREA ((Vec2){FIGURE_WIDTH, FIGURE_HEIGHT})
#define ARENA ((Rect){{0, 0}, AREA})

// ---- Every pair

typedef struct Ring {
    double count;
    Replayed replayed;
} Ring;

static const Ring ring = {.count = 8};

// A square for each check, in the row of one body and the column of the other.
static void draw_pair_table(Figure *figure, const CrowdSearch *search, int count, int done) {
    const Rect table = rect_at(395, 100, 200, 200);
    const double side = rect_size(table).x / count;
    for (int i = 0; i <= done && i < (int)search->found.log.count; i++) {
        const carom_Check *check = &search->found.log.items[i];
        const Rect square =
            rect_at(table.min.x + check->b * side, table.min.y + check->a * side, side, side);
        figure_rect(figure, rect_grow(square, -0.08 * side),
                    i < done ? ink_fill(COLOR_SKY, 0.75) : ink_fill(COLOR_YELLOW, 1));
    }
    figure_rect(figure, table, ink_thin(COLOR_QUIET));
    const double middle = rect_centre(table).x;
    figure_label(figure, (Vec2){middle, table.min.y}, ABOVE, COLOR_QUIET, "%d × %d table", count,
                 count);
    figure_label(figure, (Vec2){middle, table.max.y}, BELOW, COLOR_SKY, "each pair once");
}

static void show_ring(Figure *figure, void *state) {
    Ring *page = state;
    figure_slider(figure, (Slider){.name = "Bodies", .value = &page->count, .low = 2, .high = 50});
    Crowd crowd = {.count = (int)page->count, .radius = real_min(16, 350 / page->count)};
    for (int i = 0; i < crowd.count; i++) {
        const Vec2 way = trig_heading(360.0 * i / crowd.count - 90);
        crowd.at[i] = vec2_step((Vec2){188, 200}, way, 168);
    }
    CrowdSearch search = crowd_search(&crowd, "brute", (Vec2){0, 0});
    const carom_Check *next = crowd_play(figure, &page->replayed, &search);
    crowd_draw_checks(figure, &crowd, &search, (size_t)page->replayed.step);
    draw_pair_table(figure, &search, crowd.count, page->replayed.step);
    crowd_draw(figure, &crowd, 0);
    figure_formula(figure, "n × (n - 1) ÷ 2 = %d × %d ÷ 2 = {s:%s}", crowd.count, crowd.count - 1,
                   number_grouped(search.found.checks).text);
    crowd_draw_next(figure, &search, next);
    crowd_search_free(&search);
}

// ---- Splitting the space

static void label_cells(Figure *figure, const CrowdSearch *search) {
    ARRAY_EACH (const carom_Region, cell, &search->regions) {
        const uint64_t checks = crowd_pairs(cell->count);
        const Vec2 corner = {cell->rect.min.x, cell->rect.min.y + figure_line_height(figure) / 2};
        figure_label(figure, corner, RIGHT_OF, COLOR_SKY, "%s check%s", number_grouped(checks).text,
                     checks == 1 ? "" : "s");
    }
}

// The checks of each cell that has any, added up, if there is room to write them.
static void write_sum(Figure *figure, const CrowdSearch *search) {
    Phrase sum = {0};
    int terms = 0;
    ARRAY_EACH (const carom_Region, cell, &search->regions) {
        if (cell->count > 1) {
            sum = text_format("%s%s%s", sum.text, terms++ ? " + " : "",
                              number_grouped(crowd_pairs(cell->count)).text);
        }
    }
    const bool shown = terms > 1 && terms <= 6;
    figure_formula(figure, "Grid: %s%s{s:%s check%s}", shown ? sum.text : "", shown ? " = " : "",
                   number_grouped(search->found.checks).text, search->found.checks == 1 ? "" : "s");
}

typedef struct Split {
    int choice;
} Split;

static const Split split = {0};

// They are dealt in turn to the halves, quarters and so on, which therefore get equal shares.
static Crowd fifty_circles(void) {
    Crowd crowd = {.radius = 8};
    Random random = {3};
    for (unsigned i = 0; i < 50; i++) {
        const unsigned column = 2 * (i & 1U) + (i >> 2U & 1U);
        const unsigned row = (i & 2U) + (i >> 3U & 1U);
        const unsigned label = i & 12U ? 0 : 36; // room for one, in the corner of each quarter
        crowd_scatter(&crowd, rect_at(column * 150, row * 100 + label, 150, 100 - label), &random);
    }
    return crowd;
}

static void show_split(Figure *figure, void *state) {
    static const char *const names[] = {"1", "2", "4", "8", "16", NULL};
    static const Vec2 cells[] = {{600, 400}, {300, 400}, {300, 200}, {150, 200}, {150, 100}};
    Split *page = state;
    figure_choice(figure, "Cells", names, &page->choice);
    const Crowd crowd = fifty_circles();
    CrowdSearch search = crowd_search(&crowd, "cells", cells[page->choice]);
    crowd_draw_cells(figure, &search, AREA, cells[page->choice]);
    crowd_draw_checks(figure, &crowd, &search, SIZE_MAX);
    crowd_draw(figure, &crowd, 0);
    if (search.regions.count <= 4) {
        label_cells(figure, &search);
    }
    figure_formula(figure, "{q:Brute force: 50 × 49 ÷ 2 = 1,225 checks}");
    write_sum(figure, &search);
    crowd_search_free(&search);
}

// ---- Borders

#define LARGE_CELL ((Vec2){200, 200})

typedef struct Borders {
    Crowd crowd;
    Replayed replayed;
} Borders;

static const Borders borders = {
    .crowd = {
        7, 24, {{205, 120}, {70, 85}, {110, 155}, {330, 85}, {200, 335}, {480, 290}, {514, 316}}}};

// The cell in which a check is made. Cells take their turns in the order that they are listed.
static Rect cell_of_check(const CrowdSearch *search, uint64_t check) {
    const carom_Region *cell = search->regions.items;
    for (; check >= crowd_pairs(cell->count); cell++) {
        check -= crowd_pairs(cell->count);
    }
    return cell->rect;
}

static void draw_large_cells(Figure *figure, const Crowd *crowd, const CrowdSearch *search) {
    crowd_draw_cells(figure, search, AREA, LARGE_CELL);
    label_cells(figure, search);
    for (int i = 0; i < crowd->count; i++) {
        figure_rect(figure, rect_around(crowd->at[i], crowd->radius), ink_thin(COLOR_QUIET));
    }
}

// The checks of a pair that has been checked before, in another cell.
static int count_repeats(const CrowdSearch *search) {
    uint64_t seen = 0;
    int repeats = 0;
    ARRAY_EACH (const carom_Check, check, &search->found.log) {
        const uint64_t pair = UINT64_C(1) << (8 * check->a + check->b);
        repeats += (seen & pair) != 0;
        seen |= pair;
    }
    return repeats;
}

// Returns how many there are. A cell includes its left and top borders.
static int light_cells_under(Figure *figure, const CrowdSearch *search, Rect box) {
    int covered = 0;
    ARRAY_EACH (const carom_Region, cell, &search->regions) {
        if (rect_overlaps(cell->rect, box) && box.min.x < cell->rect.max.x &&
            box.min.y < cell->rect.max.y) {
            figure_rect(figure, rect_grow(cell->rect, -4), (Ink){COLOR_ORANGE, 0.6, 0.12, false});
            covered++;
        }
    }
    return covered;
}

static void show_borders(Figure *figure, void *state) {
    Borders *page = state;
    Crowd *crowd = &page->crowd;
    crowd_handle(figure, "Body", &crowd->at[0], crowd->radius, ARENA);
    CrowdSearch search = crowd_search(crowd, "cells", LARGE_CELL);
    const carom_Check *next = crowd_play(figure, &page->replayed, &search);
    const int covered =
        light_cells_under(figure, &search, rect_around(crowd->at[0], crowd->radius));
    draw_large_cells(figure, crowd, &search);
    if (next) {
        const Rect cell = cell_of_check(&search, (uint64_t)page->replayed.step);
        figure_rect(figure, rect_grow(cell, -9), ink_dashed(COLOR_YELLOW));
    }
    crowd_draw_checks(figure, crowd, &search, (size_t)page->replayed.step);
    crowd_draw(figure, crowd, 1);
    figure_formula(figure, "{o:Yours is in %d cell%s.} Repeated checks: %d", covered,
                   covered == 1 ? "" : "s", count_repeats(&search));
    write_sum(figure, &search);
    crowd_draw_next(figure, &search, next);
    crowd_search_free(&search);
}

// ---- The size of a cell

enum { FIELD = 360, SMALLEST_CELL = 10, SIZES = 48, MOST_WORK = 1900 };

#define CHART ((Rect){{405, 30}, {565, 320}})

typedef struct Work {
    double cells, listings, checks;
} Work;

typedef struct Sizes {
    double side;
    Crowd crowd;
    Vec2 curve[SIZES]; // of the total work, on the chart
} Sizes;

static const Sizes sizes = {.side = 120};

static Work work_of(const CrowdSearch *search, double side) {
    Work work = {.cells = pow(ceil(FIELD / side), 2), .checks = (double)search->found.checks};
    ARRAY_EACH (const carom_Region, cell, &search->regions) {
        work.listings += cell->count;
    }
    return work;
}

static double work_total(Work work) {
    return work.cells + work.listings + work.checks;
}

static Vec2 chart_point(double side, double work) {
    const Vec2 size = rect_size(CHART);
    return (Vec2){CHART.min.x + size.x * crowd_log_share(side, SMALLEST_CELL, FIELD),
                  CHART.max.y - size.y * work / MOST_WORK};
}

static void survey_sizes(Sizes *page) {
    Random random = {7};
    for (page->crowd.radius = 9; page->crowd.count < 60;) {
        crowd_scatter(&page->crowd, rect_at(0, 0, FIELD, FIELD), &random);
    }
    for (int i = 0; i < SIZES; i++) {
        const double side =
            round(SMALLEST_CELL * pow((double)FIELD / SMALLEST_CELL, i / (SIZES - 1.0)));
        CrowdSearch search = crowd_search(&page->crowd, "cells", (Vec2){side, side});
        page->curve[i] = chart_point(side, work_total(work_of(&search, side)));
        crowd_search_free(&search);
    }
}

// The curve, and under it a bar of what the work is made of at this size.
static void draw_work(Figure *figure, const Sizes *page, Work work) {
    const Vec2 axes[] = {CHART.min, {CHART.min.x, CHART.max.y}, CHART.max};
    const double parts[] = {work.cells, work.listings, work.checks};
    const Color colors[] = {COLOR_BLUE, COLOR_PURPLE, COLOR_SKY};
    figure_path(figure, axes, COUNT_OF(axes), ink_thin(COLOR_QUIET));
    figure_path(figure, page->curve, SIZES, ink_line(COLOR_TEXT));
    double below = 0;
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        const Vec2 top = chart_point(page->side, below + parts[i]);
        const Rect bar = {{top.x - 5, top.y}, {top.x + 5, chart_point(page->side, below).y}};
        figure_rect(figure, bar, ink_fill(colors[i], 1));
        below += parts[i];
    }
    const double middle = rect_centre(CHART).x;
    figure_label(figure, (Vec2){middle, CHART.min.y}, CENTRED, COLOR_TEXT, "total work");
    figure_label(figure, axes[1], BELOW, COLOR_QUIET, "small");
    figure_label(figure, axes[2], BELOW, COLOR_QUIET, "large");
}

static void show_sizes(Figure *figure, void *state) {
    Sizes *page = state;
    if (!page->crowd.count) {
        survey_sizes(page);
    }
    figure_slider(figure, (Slider){.name = "Cell size",
                                   .value = &page->side,
                                   .low = SMALLEST_CELL,
                                   .high = FIELD,
                                   .unit = " px",
                                   .logarithmic = true});
    const Vec2 cell = {page->side, page->side};
    CrowdSearch search = crowd_search(&page->crowd, "cells", cell);
    const Work work = work_of(&search, page->side);
    crowd_draw_cells(figure, &search, (Vec2){FIELD, FIELD}, cell);
    crowd_draw_checks(figure, &page->crowd, &search, SIZE_MAX);
    crowd_draw(figure, &page->crowd, 0);
    draw_work(figure, page, work);
    figure_formula(figure, "work = {b:cells} + {p:listings} + {s:checks}");
    figure_formula(figure, "%s = {b:%s} + {p:%.0f} + {s:%s}",
                   number_grouped((uint64_t)work_total(work)).text,
                   number_grouped((uint64_t)work.cells).text, work.listings,
                   number_grouped(search.found.checks).text);
    crowd_search_free(&search);
}

// ---- The challenge

static const Crowd four = {4, 18, {{90, 110}, {300, 80}, {500, 130}, {310, 310}}};

static void show_challenge(Figure *figure, void *state) {
    static const char *const names[] = {"A", "B", "C", "D"};
    Crowd *crowd = state;
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        crowd_handle(figure, names[i], &crowd->at[i], crowd->radius, ARENA);
    }
    CrowdSearch search = crowd_search(crowd, "cells", LARGE_CELL);
    draw_large_cells(figure, crowd, &search);
    crowd_draw_checks(figure, crowd, &search, SIZE_MAX);
    crowd_draw(figure, crowd, crowd->count);
    const bool apart = search.found.pairs.count == 0;
    figure_formula(figure, "{q:Brute force: 4 × 3 ÷ 2 = 6 checks}");
    write_sum(figure, &search);
    figure_formula(figure, "%s", apart ? "No boxes overlap" : "{v:Some boxes overlap: part them}");
    figure_goal(figure, apart && search.found.checks >= 2 * crowd_pairs(COUNT_OF(names)));
    crowd_search_free(&search);
}

static const Page pages[] = {
    {.title = "Every pair",
     .text = "To find what touches, the plain way is to check each body against every other: "
             "brute force. Each {s:line} is one check, and so is each {s:square} of the table. "
             "Double the bodies and the checks grow about four times, which is why this is "
             "called n².",
     .show = show_ring,
     PAGE_START(ring)},
    {.title = "Split the space",
     .text = "Bodies that are far apart cannot touch. So cut the space into {b:cells}, and check "
             "only the pairs that share one. Try 2 cells, then 4: twice the cells need about half "
             "the {s:checks}.",
     .show = show_split,
     PAGE_START(split)},
    {.title = "On a border",
     .text = "A body on a border could touch something on either side, so it is listed in every "
             "cell that its box covers. Drag {o:your body} down its border, past the corner. Two "
             "bodies that share two cells are checked twice, but must be reported only once.",
     .show = show_borders,
     PAGE_START(borders)},
    {.title = "Too small, too large",
     .text = "Large cells hold many bodies, so the {s:checks} come back. Tiny ones need few "
             "checks, but there are many {b:cells} to visit, and each body takes many "
             "{p:listings}. Find the bottom of the curve: it is at a few times a body's width.",
     .show = show_sizes,
     .size = {FIGURE_WIDTH, FIELD},
     PAGE_START(sizes)},
    {.title = "Worse than nothing",
     .text = "Brute force needs 6 checks for these {o:four bodies}. Place them so that the grid "
             "needs {s:12 or more}, with no two of their boxes overlapping.",
     .hint = "Four bodies in one cell cost 6 checks. Where could all four be in two cells at once?",
     .show = show_challenge,
     PAGE_START(four)},
};

const Lesson grids_lesson = {
    .name = "grids",
    .title = "Splitting the space",
    .summary = "From 1,225 checks down to a few dozen",
    LESSON_PAGES(pages),
    .code_text = "Finding the pairs that are worth a closer look is called the broad phase. A grid "
                 "does it by brute force, one cell at a time. In the lab, make the cells "
                 "smaller and larger while fifty circles move.",
    .code = {SOURCE("core/broad/cells.c", "insert"), SOURCE("core/broad/cells.c", "pair_within")},
    .scene = "fifty",
    .overlays = 1U << OVERLAY_STRUCTURE | 1U << OVERLAY_CHECKS | 1U << OVERLAY_FUNNEL,
    .broad = "cells",
};
