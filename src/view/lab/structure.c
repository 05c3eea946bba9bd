#include "view/lab/structure.h"

#include "view/kit/panel.h"

#include <float.h>

enum {
    MOST_BANDS = 150,
    NARROWEST_INTERVAL = 4,
    SMALLEST_LIT = 2,
    SMALLEST_OUTLINED = 5,
    SMALLEST_NUMBERED = 36,
    FAINTEST_FROM = 90, // px across
    FINEST_LATTICE = 3, // px between lines
    TALLEST_TOWER = 400 // px of window, for intervals at their full height
};

typedef struct Drawing {
    const Field *field;
    carom_Structure kind;
    size_t boxes, regions, visited, drawn;
} Drawing;

static Rect at_least(Rect rect, double side) {
    return rect_union(rect, rect_around(rect_centre(rect), side / 2));
}

// A large region is only tinted, or it would outshine the lines that cross it.
static void draw_heat(const Field *field, Rect rect, uint32_t count, double hottest) {
    const double heat = real_min((count - 1) / hottest, 1);
    const double large = real_min(rect_size(rect).x / FAINTEST_FROM, 1);
    const Color color = palette_heat(heat * (1 - 0.7 * large));
    rect = at_least(rect, SMALLEST_LIT);
    draw_rect(field->list, rect, color_fade(color, 0.6 - 0.4 * large));
    if (rect_size(rect).x < SMALLEST_NUMBERED ||
        field->session->dust.world) { // dust is clutter enough
        return;
    }
    // The number goes in the part that is in sight.
    const Rect arena = camera_rect(&field->camera, arena_rect(&field->arena));
    const Rect seen = rect_intersection(rect, rect_intersection(arena, field->camera.window));
    const Phrase number = text_format("%u", count);
    if (rect_size(seen).x >= 3 + LABEL_ADVANCE * label_length(number.text) &&
        rect_size(seen).y >= LABEL_LINE) {
        draw_text(field->list, (Vec2){seen.min.x + 3, seen.min.y + 8},
                  style_mono(COLOR_TEXT, ALIGN_LEFT), "%s", number.text);
    }
}

// Those of a coarser level have outlines, since the lattice is the finest level's.
static void draw_cell(Drawing *drawing, carom_Region region, Rect rect) {
    draw_heat(drawing->field, rect, region.count, 5);
    if (region.depth > 0 && rect_size(rect).x >= SMALLEST_OUTLINED) {
        draw_frame(drawing->field->list, rect, (Pen){COLOR_SKY, 1.5, 0});
    }
}

static void draw_group(Drawing *drawing, carom_Region region, Rect rect) {
    (void)region;
    draw_frame(drawing->field->list, rect, (Pen){COLOR_BLUE, 1.5, 0});
}

// A faint band across the view, and a solid piece of it on the axis. Its depth is that axis.
static void draw_interval(Drawing *drawing, carom_Region region, Rect rect) {
    const Field *field = drawing->field;
    const Color color = palette_heat((region.count - 1) / 10.0);
    const double scale = real_min(rect_size(field->camera.window).y / TALLEST_TOWER, 1);
    const double lane =
        scale * (5.0 * (double)(drawing->drawn % 6) + 6 * log2(real_max(region.count, 1)));
    rect = at_least(rect, NARROWEST_INTERVAL);
    rect = rect_intersection(rect, camera_rect(&field->camera, arena_rect(&field->arena)));
    if (drawing->boxes <= MOST_BANDS) {
        draw_rect(field->list, rect, color_fade(color, 0.13));
    }
    (region.depth ? rect_cut_left : rect_cut_bottom)(&rect, lane + 3);
    draw_rect(field->list, (region.depth ? rect_cut_left : rect_cut_bottom)(&rect, 3), color);
}

static void draw_quadrant(Drawing *drawing, carom_Region region, Rect rect) {
    if (region.count) {
        draw_heat(drawing->field, rect, region.count, 12);
    }
    if (rect_size(rect).x >= SMALLEST_OUTLINED) {
        draw_frame(drawing->field->list, rect, (Pen){color_fade(COLOR_SKY, 0.7), 1, 0});
    }
}

static void draw_branch(Drawing *drawing, carom_Region region, Rect rect) {
    const double levels = log2((double)drawing->boxes + 1) + 2;
    if (vec2_taxicab(rect_size(rect)) >= 4 * SMALLEST_OUTLINED) {
        draw_frame(drawing->field->list, rect,
                   (Pen){color_fade(palette_heat(region.depth / levels), 0.85), 1, 0});
    }
}

static void (*const looks[])(Drawing *drawing, carom_Region region, Rect rect) = {
    [CAROM_STRUCTURE_GROUPS] = draw_group,       [CAROM_STRUCTURE_CELLS] = draw_cell,
    [CAROM_STRUCTURE_INTERVALS] = draw_interval, [CAROM_STRUCTURE_QUADRANTS] = draw_quadrant,
    [CAROM_STRUCTURE_VOLUMES] = draw_branch,
};

static void count(void *context, carom_Region region) {
    (void)region;
    ((Drawing *)context)->regions++;
}

// If there are too many small regions, an evenly spread sample is drawn, so that the picture still
// covers the view.
static void visit(void *context, carom_Region region) {
    Drawing *drawing = context;
    const Rect rect = camera_rect(&drawing->field->camera, region.rect);
    const bool large = real_min(rect_size(rect).x, rect_size(rect).y) >= SMALLEST_OUTLINED;
    const bool in_share = drawing->visited++ % (drawing->regions / STRUCTURE_MOST_REGIONS + 1) == 0;
    if (in_share || (large && drawing->drawn < 2 * (size_t)STRUCTURE_MOST_REGIONS)) {
        looks[drawing->kind](drawing, region, rect);
        drawing->drawn++;
    }
}

// The empty cells too. The further apart its lines are, the stronger they can be.
static void draw_lattice(const Field *field, double cell) {
    const Rect view = rect_intersection(camera_view(&field->camera), arena_rect(&field->arena));
    const Rect page = camera_rect(&field->camera, view);
    const double pitch = cell * field->camera.scale;
    const double large = real_min(pitch / FAINTEST_FROM, 1);
    const Pen pen = {color_fade(COLOR_BLUE, 0.3 + 0.7 * large), 1 + large, 0};
    const Vec2 first = camera_point(
        &field->camera, (Vec2){ceil(view.min.x / cell) * cell, ceil(view.min.y / cell) * cell});
    for (int i = 0; first.x + i * pitch < page.max.x; i++) {
        const double x = first.x + i * pitch;
        draw_line(field->list, (Vec2){x, page.min.y}, (Vec2){x, page.max.y}, pen);
    }
    for (int i = 0; first.y + i * pitch < page.max.y; i++) {
        const double y = first.y + i * pitch;
        draw_line(field->list, (Vec2){page.min.x, y}, (Vec2){page.max.x, y}, pen);
    }
}

void structure_draw(const Field *field, const MethodStats *stats) {
    if (!stats->broad) {
        return;
    }
    Drawing drawing = {
        .field = field, .kind = stats->method->structure, .boxes = stats->search.boxes.count};
    const Rect view = camera_view(&field->camera);
    carom_broad_visit(stats->broad, &(carom_Visitor){view, count, &drawing});
    carom_broad_visit(stats->broad, &(carom_Visitor){view, visit, &drawing});
    if (stats->search.cell_size * field->camera.scale >= FINEST_LATTICE) {
        draw_lattice(field, stats->search.cell_size);
    }
}

static void note_coarse(void *context, carom_Region region) {
    CoarseCells *coarse = context;
    if (region.depth > 0) {
        const double side = rect_size(region.rect).x;
        coarse->smallest = coarse->boxes ? real_min(coarse->smallest, side) : side;
        coarse->boxes += region.count;
    }
}

CoarseCells structure_coarse_cells(const MethodStats *stats) {
    CoarseCells coarse = {0};
    bool any = false; // a look at the boxes is much quicker than a visit
    ARRAY_EACH (const carom_Aabb, box, &stats->search.boxes) {
        any |= boxes_size(*box) > 0.99 * stats->search.cell_size;
    }
    if (any && stats->broad && stats->method->structure == CAROM_STRUCTURE_CELLS) {
        const Rect everywhere = rect_around((Vec2){0, 0}, FLT_MAX / 2);
        carom_broad_visit(stats->broad, &(carom_Visitor){everywhere, note_coarse, &coarse});
    }
    return coarse;
}
