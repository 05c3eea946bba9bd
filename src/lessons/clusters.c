// The lesson on broad phases that follow the bodies: sweep and prune, the quadtree and the AABB
// tree.

#include "base/trig.h"
#include "lessons/crowd.h"
#include "lessons/figure/lesson.h"
#include "lessons/tree_diagram.h"

#define AREA ((Vec2){FIGURE_WIDTH, FIGURE_HEIGHT})
#define NO_CELLS ((Vec2){0, 0})

static void write_checks(Figure *figure, const Crowd *crowd, const CrowdSearch *search) {
    figure_formula(figure, "{s:%s checks} {q:(brute force: %s)}",
                   number_grouped(search->found.checks).text,
                   number_grouped(crowd_pairs((uint64_t)crowd->count)).text);
}

// ---- Clusters in a grid

static const double gathering = 0;

static Crowd gathered_crowd(double share) {
    static const Vec2 centres[] = {{150, 150}, {450, 250}};
    Crowd crowd = {.radius = 4};
    Crowd clustered = crowd;
    Random random = {2};
    for (size_t half = 0; half < COUNT_OF(centres); half++) {
        crowd_cluster(&clustered, centres[half], 45, 11);
        while (crowd.count < clustered.count) {
            crowd_scatter(&crowd, rect_at(300.0 * (double)half, 0, 300, 400), &random);
        }
    }
    for (int i = 0; i < crowd.count; i++) {
        crowd.at[i] = vec2_lerp(crowd.at[i], clustered.at[i], share);
    }
    return crowd;
}

static void show_gathering(Figure *figure, void *state) {
    const Vec2 cell = {100, 100};
    double *percent = state;
    figure_slider(figure, (Slider){.name = "Gather", .value = percent, .high = 100, .unit = "%"});
    const Crowd crowd = gathered_crowd(*percent / 100);
    CrowdSearch search = crowd_search(&crowd, "cells", cell);
    crowd_draw_cells(figure, &search, AREA, cell);
    crowd_draw_checks(figure, &crowd, &search, SIZE_MAX);
    crowd_draw(figure, &crowd, 0);
    carom_Region fullest = {0};
    ARRAY_EACH (const carom_Region, region, &search.regions) {
        fullest = region->count > fullest.count ? *region : fullest;
    }
    figure_rect(figure, fullest.rect, ink_bold(COLOR_PURPLE));
    figure_formula(figure, "{b:%zu of 24 cells} in use", search.regions.count);
    figure_formula(figure, "{p:Fullest cell:} %u bodies, %s pairs", fullest.count,
                   number_grouped(crowd_pairs(fullest.count)).text);
    write_checks(figure, &crowd, &search);
    crowd_search_free(&search);
}

// ---- Sweep and prune

typedef struct Stepped {
    Crowd crowd;
    Replayed replayed;
} Stepped;

enum { SWEEP_FLOOR = 290, LANE = 14 };

static const Stepped sweep = {.crowd = {9,
                                        22,
                                        {{300, 110},
                                         {50, 165},
                                         {82, 95},
                                         {108, 235},
                                         {140, 210},
                                         {325, 230},
                                         {470, 90},
                                         {500, 190},
                                         {550, 120}}}};

// Shadows that overlap are drawn in different lanes, so that each can be seen.
static void choose_lanes(const Crowd *crowd, int lanes[CROWD_MOST]) {
    for (int i = crowd->count - 1; i >= 0; i--) {
        unsigned taken = 0;
        for (int j = i + 1; j < crowd->count; j++) {
            const bool near = fabs(crowd->at[i].x - crowd->at[j].x) <= 2 * crowd->radius + 4;
            taken |= (unsigned)near << (unsigned)lanes[j];
        }
        lanes[i] = __builtin_ctz(~taken);
    }
}

static void draw_shadows(Figure *figure, const Crowd *crowd, const carom_Check *next) {
    int lanes[CROWD_MOST] = {0};
    choose_lanes(crowd, lanes);
    for (uint32_t i = 0; i < (uint32_t)crowd->count; i++) {
        const bool lit = next && (next->a == i || next->b == i);
        const Color color = lit ? COLOR_YELLOW : i ? COLOR_PURPLE : COLOR_ORANGE;
        const Rect box = rect_around(crowd->at[i], crowd->radius);
        const double top = SWEEP_FLOOR + 8 + LANE * lanes[i];
        figure_rect(figure, (Rect){{box.min.x, crowd->at[i].y}, {box.max.x, top}},
                    ink_fill(color, 0.12));
        figure_rect(figure, (Rect){{box.min.x, top}, {box.max.x, top + LANE - 5}},
                    ink_fill(color, 1));
        figure_rect(figure, box, ink_thin(COLOR_QUIET));
    }
    figure_arrow(figure, (Vec2){0, SWEEP_FLOOR}, (Vec2){FIGURE_WIDTH, SWEEP_FLOOR},
                 ink_line(COLOR_QUIET));
}

static void show_sweep(Figure *figure, void *state) {
    Stepped *page = state;
    Crowd *crowd = &page->crowd;
    crowd_handle(figure, "Body", crowd->at, crowd->radius, (Rect){{0, 36}, {AREA.x, SWEEP_FLOOR}});
    CrowdSearch search = crowd_search(crowd, "sap", NO_CELLS);
    const carom_Check *next = crowd_play(figure, &page->replayed, &search);
    draw_shadows(figure, crowd, next);
    if (next) {
        const double x = next->boxes[0].min_x;
        figure_line(figure, (Vec2){x, 20}, (Vec2){x, SWEEP_FLOOR}, ink_dashed(COLOR_YELLOW));
        figure_label(figure, (Vec2){x, 20}, RIGHT_OF, COLOR_YELLOW, "the sweep is here");
    }
    crowd_draw_checks(figure, crowd, &search, (size_t)page->replayed.step);
    crowd_draw(figure, crowd, 1);
    write_checks(figure, crowd, &search);
    crowd_draw_next(figure, &search, next);
    crowd_search_free(&search);
}

// ---- The quadtree

enum { SQUARE = 420, LOOSE_BODIES = 6 };

typedef struct Quarters {
    Vec2 centre;
    double count;
    Replayed replayed;
} Quarters;

static const Quarters quarters = {.centre = {292, 122}, .count = 50};

// The tree fits its first square to the bodies. The two in the corners hold that still.
static Crowd cluster_among_few(const Quarters *page) {
    static const Vec2 loose[LOOSE_BODIES] = {{10, 10},  {410, 410}, {95, 130},
                                             {70, 330}, {150, 270}, {300, 340}};
    Crowd crowd = {.radius = 4};
    crowd_cluster(&crowd, page->centre, (int)page->count, 14);
    memcpy(crowd.at + crowd.count, loose, sizeof loose);
    crowd.count += LOOSE_BODIES;
    return crowd;
}

static void show_quarters(Figure *figure, void *state) {
    Quarters *page = state;
    figure_slider(figure, (Slider){.name = "Cluster",
                                   .value = &page->count,
                                   .low = 1,
                                   .high = 80,
                                   .unit = " bodies",
                                   .color = COLOR_ORANGE});
    crowd_handle(figure, "Centre", &page->centre, 76, rect_at(10, 10, SQUARE - 20, SQUARE - 20));
    const Crowd crowd = cluster_among_few(page);
    CrowdSearch search = crowd_search(&crowd, "quadtree", NO_CELLS);
    const carom_Check *next = crowd_play(figure, &page->replayed, &search);
    ARRAY_EACH (const carom_Region, square, &search.regions) {
        figure_rect(
            figure, square->rect,
            (Ink){COLOR_BLUE, square->depth < 3 ? 1 : 0.7, square->depth ? 0.07 : 0, false});
    }
    crowd_draw_checks(figure, &crowd, &search, (size_t)page->replayed.step);
    crowd_draw(figure, &crowd, (int)page->count);
    write_checks(figure, &crowd, &search);
    crowd_draw_next(figure, &search, next);
    crowd_search_free(&search);
}

// ---- The AABB tree

enum { TREE_FLOOR = 265 };

static const Stepped tree = {.crowd = {8,
                                       17,
                                       {{215, 175},
                                        {70, 60},
                                        {120, 90},
                                        {150, 200},
                                        {400, 70},
                                        {428, 98},
                                        {500, 200},
                                        {550, 160}}}};

static void show_tree(Figure *figure, void *state) {
    Stepped *page = state;
    Crowd *crowd = &page->crowd;
    crowd_handle(figure, "Body", crowd->at, crowd->radius,
                 (Rect){{20, 20}, {AREA.x - 20, TREE_FLOOR - 20}});
    CrowdSearch search = crowd_search(crowd, "tree", NO_CELLS);
    const carom_Check *next = crowd_play(figure, &page->replayed, &search);
    tree_diagram_draw(figure, crowd, &search, next, (Rect){{40, TREE_FLOOR + 12}, {560, 388}});
    crowd_draw(figure, crowd, 1);
    write_checks(figure, crowd, &search);
    crowd_draw_next(figure, &search, next);
    crowd_search_free(&search);
}

// ---- The challenge

enum { ROW_BODIES = 12, ROW_SPACING = 22, ROWS_SIDE = 500, WANTED_CHECKS = 60 };

typedef struct Rows {
    double degrees[2];
} Rows;

static const Rows rows = {{30, 30}};

// Each body's shadow, along the edge of the figure. A region's depth is the axis of the sweep.
static void draw_sweep_axis(Figure *figure, const CrowdSearch *search) {
    const Rect all = rect_at(0, 0, ROWS_SIDE, ROWS_SIDE);
    const bool down = search->regions.count && search->regions.items[0].depth;
    const Rect strip =
        down ? rect_at(0, 0, 10, ROWS_SIDE) : rect_at(0, ROWS_SIDE - 10, ROWS_SIDE, 10);
    ARRAY_EACH (const carom_Region, band, &search->regions) {
        figure_rect(figure, rect_intersection(band->rect, all), ink_fill(COLOR_PURPLE, 0.05));
        figure_rect(figure, rect_intersection(band->rect, strip), ink_fill(COLOR_PURPLE, 0.6));
    }
    figure_formula(figure, "It chose to sweep {p:%s}", down ? "top to bottom" : "left to right");
}

// The standard deviation of the centres, which is what the sweep compares.
static void write_spread(Figure *figure, const Crowd *crowd) {
    Vec2 mean = {0, 0};
    Vec2 squares = {0, 0};
    for (int i = 0; i < crowd->count; i++) {
        const Vec2 at = crowd->at[i];
        mean = vec2_step(mean, at, 1.0 / crowd->count);
        squares = vec2_step(squares, (Vec2){at.x * at.x, at.y * at.y}, 1.0 / crowd->count);
    }
    figure_formula(figure, "Spread: %.1f across, %.1f down", sqrt(squares.x - mean.x * mean.x),
                   sqrt(squares.y - mean.y * mean.y));
}

static void show_challenge(Figure *figure, void *state) {
    static const char *const names[] = {"Upper row", "Lower row"};
    static const Vec2 centres[] = {{345, 155}, {155, 345}};
    Rows *page = state;
    Crowd crowd = {.radius = 8};
    for (size_t row = 0; row < COUNT_OF(names); row++) {
        figure_dial(figure, names[row], centres[row], 145, &page->degrees[row], COLOR_ORANGE);
        const Vec2 way = trig_heading(page->degrees[row]);
        for (int i = 0; i < ROW_BODIES; i++) {
            const double along = ROW_SPACING * (i - (ROW_BODIES - 1) / 2.0);
            crowd.at[crowd.count++] = vec2_step(centres[row], way, along);
        }
    }
    CrowdSearch search = crowd_search(&crowd, "sap", NO_CELLS);
    write_spread(figure, &crowd);
    draw_sweep_axis(figure, &search);
    crowd_draw(figure, &crowd, crowd.count);
    figure_formula(figure, "{s:%s checks} {q:(wanted: %d or more)}",
                   number_grouped(search.found.checks).text, WANTED_CHECKS);
    figure_goal(figure, search.found.checks >= WANTED_CHECKS);
    crowd_search_free(&search);
}

static const Page pages[] = {
    {.title = "Bodies gather",
     .text = "A grid cuts the space evenly, but bodies seldom spread evenly. Gather them, and most "
             "{b:cells} stand empty while a few are back to {s:checking} every pair. The next "
             "three methods follow the bodies instead.",
     .show = show_gathering,
     PAGE_START(gathering)},
    {.title = "Sweep and prune",
     .text = "Each body casts a {p:shadow} on one axis, and if two shadows are apart, so are the "
             "bodies. Sort the shadows, sweep along them, and {s:check} only the pairs whose "
             "shadows overlap. Drag {o:your body} above a cluster, then play the sweep.",
     .show = show_sweep,
     .size = {FIGURE_WIDTH, SWEEP_FLOOR + 80},
     PAGE_START(sweep)},
    {.title = "The quadtree",
     .text = "A {b:square} that holds more than eight bodies splits into four, and so on down. "
             "Drag and grow the {o:cluster}: the squares are small only where it is. One check of "
             "the box round a square's bodies can rule them all out.",
     .show = show_quarters,
     .size = {SQUARE, SQUARE},
     PAGE_START(quarters)},
    {.title = "The AABB tree",
     .text = "Put a box (an AABB) round two neighbours, a box round two such boxes, and so on up "
             "to one. Each box is a dot of the tree below. Step through the search: when {y:two "
             "boxes} are apart, one check rules out every pair between them.",
     .show = show_tree,
     PAGE_START(tree)},
    {.title = "Beat the sweep",
     .text = "Sweep and prune goes along the axis on which the bodies are more spread out, but it "
             "keeps to left and right until the other spread is over 14% greater. Turn the {o:two "
             "rows} so that it makes {s:60 checks or more}, whichever way it goes.",
     .hint = "A row that lies across the sweep casts all its shadows in one place. If the sweep "
             "turns to dodge one row, have the other waiting.",
     .show = show_challenge,
     .size = {ROWS_SIDE, ROWS_SIDE},
     PAGE_START(rows)},
};

const Lesson clusters_lesson = {
    .name = "clusters",
    .title = "Sweeps and trees",
    .summary = "Sweep and prune, the quadtree and the AABB tree",
    LESSON_PAGES(pages),
    .code_text = "Bodies move little in a tick, so the sweep mends its last order instead of "
                 "sorting afresh. The tree opens only boxes that overlap. The lab shows every "
                 "method's structure on the same bodies.",
    .code = {SOURCE("core/broad/sap.c", "mend_order"), SOURCE("core/broad/tree.c", "pair_across")},
    .scene = "fifty",
    .lab_text =
        "Each panel shows the same circles, as one method divides them: the sweep's shadows, the "
        "quadtree's squares, the AABB tree's boxes. Press {double} to double the circles, and "
        "{compare} to time every method. {split} goes back to one picture.",
    .overlays = 1U << OVERLAY_STRUCTURE | 1U << OVERLAY_SPLIT,
};
