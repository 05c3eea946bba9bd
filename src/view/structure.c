#include "view/structure.h"

#include "view/widgets.h"

enum {
    MOST_REGIONS = 20000,
    MOST_BANDS = 150,
    NARROWEST_INTERVAL = 4,
    SMALLEST_LIT = 2,
    SMALLEST_OUTLINED = 5,
    SMALLEST_NUMBERED = 36,
    MOST_LATTICE_LINES = 260
};

typedef struct Drawing {
    const Field *field;
    carom_Structure kind;
    size_t boxes, regions, visited, drawn;
    carom_Region finest; // the first of the grid's cells: it comes from the finest level in sight
} Drawing;

static Rect at_least(Rect rect, double side) {
    return rect_union(rect, rect_around(rect_centre(rect), side / 2));
}

static void draw_heat(const Field *field, Rect rect, uint32_t count, double hottest) {
    const double heat = (count - 1) / hottest;
    rect = at_least(rect, SMALLEST_LIT);
    draw_rect(field->list, rect, color_fade(palette_heat(heat), 0.3 + 0.25 * real_min(heat, 1)));
    if (rect_size(rect).x < SMALLEST_NUMBERED) {
        return;
    }
    // The number goes in the part that is in sight.
    const Rect arena = camera_rect(&field->camera, arena_rect(&field->arena));
    const Rect seen = rect_intersection(rect, rect_intersection(arena, field->camera.window));
    const Phrase number = text_format("%u", count);
    if (rect_size(seen).x >= 3 + WIDGET_ADVANCE * widget_length(number.text) &&
        rect_size(seen).y >= WIDGET_LINE) {
        draw_text(field->list, (Vec2){seen.min.x + 3, seen.min.y + 8},
                  widget_mono(COLOR_TEXT, ALIGN_LEFT), "%s", number.text);
    }
}

static void draw_cell(Drawing *drawing, carom_Region region, Rect rect) {
    const Field *field = drawing->field;
    drawing->finest = drawing->finest.count ? drawing->finest : region;
    if (region.depth == drawing->finest.depth) {
        draw_heat(field, rect, region.count, 5);
    } else { // a coarser level, for a large body
        draw_frame(field->list, rect, (Pen){color_fade(COLOR_SKY, 0.6), 1.5, 0});
    }
}

static void draw_group(Drawing *drawing, carom_Region region, Rect rect) {
    draw_rect(drawing->field->list, rect, color_fade(palette_heat(region.count / 50.0), 0.08));
    draw_frame(drawing->field->list, rect, (Pen){COLOR_BLUE, 1.5, 0});
}

// A faint band across the view, and a solid piece of it on the axis. Its depth is that axis.
static void draw_interval(Drawing *drawing, carom_Region region, Rect rect) {
    const Field *field = drawing->field;
    const Color color = palette_heat((region.count - 1) / 10.0);
    const double lane = 5.0 * (double)(drawing->drawn % 6) + 6 * log2(real_max(region.count, 1));
    rect = at_least(rect, NARROWEST_INTERVAL);
    rect = rect_intersection(rect, camera_rect(&field->camera, arena_rect(&field->arena)));
    if (drawing->boxes <= MOST_BANDS) {
        draw_rect(field->list, rect, color_fade(color, 0.13));
    }
    (region.depth ? widget_cut_left : widget_cut_bottom)(&rect, lane + 3);
    draw_rect(field->list, (region.depth ? widget_cut_left : widget_cut_bottom)(&rect, 3), color);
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

// Of too many small regions an even share is drawn, so that the picture still covers the view.
static void visit(void *context, carom_Region region) {
    Drawing *drawing = context;
    const Rect rect = camera_rect(&drawing->field->camera, region.rect);
    const bool large = real_min(rect_size(rect).x, rect_size(rect).y) >= SMALLEST_OUTLINED;
    const bool in_share = drawing->visited++ % (drawing->regions / MOST_REGIONS + 1) == 0;
    if (in_share || (large && drawing->drawn < 2 * (size_t)MOST_REGIONS)) {
        looks[drawing->kind](drawing, region, rect);
        drawing->drawn++;
    }
}

// The empty cells too, though the grid spends nothing on them.
static void draw_lattice(const Field *field, Rect view, double cell) {
    const Pen pen = {color_fade(COLOR_BLUE, 0.4), 1, 0};
    const Vec2 first = {ceil(view.min.x / cell) * cell, ceil(view.min.y / cell) * cell};
    for (int i = 0; i < MOST_LATTICE_LINES && cell * field->camera.scale >= SMALLEST_OUTLINED;
         i++) {
        const Vec2 at = camera_point(&field->camera, vec2_step(first, (Vec2){cell, cell}, i));
        const Rect window = field->camera.window;
        if (at.x < window.max.x) {
            draw_line(field->list, (Vec2){at.x, window.min.y}, (Vec2){at.x, window.max.y}, pen);
        }
        if (at.y < window.max.y) {
            draw_line(field->list, (Vec2){window.min.x, at.y}, (Vec2){window.max.x, at.y}, pen);
        }
    }
}

void structure_draw(const Field *field, const Entrant *entrant) {
    if (!entrant->broad) {
        return;
    }
    Drawing drawing = {
        .field = field, .kind = entrant->method->structure, .boxes = entrant->search.boxes.count};
    const Rect view = camera_view(&field->camera);
    carom_broad_visit(entrant->broad, &(carom_Visitor){view, count, &drawing});
    carom_broad_visit(entrant->broad, &(carom_Visitor){view, visit, &drawing});
    if (drawing.finest.count) {
        draw_lattice(field, view, rect_size(drawing.finest.rect).x);
    }
}
