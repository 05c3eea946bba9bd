#include "lessons/crowd.h"

#include <assert.h>

enum { SCATTER_TRIES = 40, SLOWEST_PLAY = 2, LONGEST_PLAY = 20 };

#define GOLDEN_ANGLE 2.399963229728653 // radians

static bool is_clear(const Crowd *crowd, Vec2 at) {
    for (int i = 0; i < crowd->count; i++) {
        if (vec2_distance(crowd->at[i], at) < 3.2 * crowd->radius) {
            return false;
        }
    }
    return true;
}

void crowd_scatter(Crowd *crowd, Rect area, Random *random) {
    assert(crowd->count < CROWD_MOST);
    const Rect room = rect_grow(area, -crowd->radius - 1);
    Vec2 at;
    int tries = 0;
    do {
        at = vec2_add(room.min, random_point(random, rect_size(room)));
    } while (!is_clear(crowd, at) && ++tries < SCATTER_TRIES);
    crowd->at[crowd->count++] = at;
}

void crowd_cluster(Crowd *crowd, Vec2 centre, int count, double spacing) {
    assert(crowd->count + count <= CROWD_MOST);
    for (int i = 0; i < count; i++) {
        const Vec2 way = {cos(i * GOLDEN_ANGLE), sin(i * GOLDEN_ANGLE)};
        crowd->at[crowd->count++] = vec2_step(centre, way, 0.6 * spacing * sqrt(i + 0.5));
    }
}

void crowd_handle(Figure *figure, const char *name, Vec2 *at, double radius, Rect area) {
    figure_handle(figure, (Handle){.name = name,
                                   .at = at,
                                   .color = COLOR_ORANGE,
                                   .within = rect_grow(area, -radius - 1),
                                   .reach = {radius, radius}});
}

const carom_BroadMethod *crowd_method(const char *name) {
    size_t index = 0;
    while (strcmp(carom_broad_method(index)->name, name) != 0) {
        index++;
    }
    return carom_broad_method(index);
}

static Rect stretched(Rect rect, double factor) {
    return (Rect){{rect.min.x, rect.min.y * factor}, {rect.max.x, rect.max.y * factor}};
}

static void keep_region(void *context, carom_Region region) {
    CrowdSearch *search = context;
    array_push(&search->regions, region);
}

// A grid's cells are square, so for any other shape the boxes are stretched instead.
CrowdSearch crowd_search(const Crowd *crowd, const char *method, Vec2 cell) {
    const double stretch = cell.y > 0 ? cell.x / cell.y : 1;
    carom_Aabb boxes[CROWD_MOST];
    for (int i = 0; i < crowd->count; i++) {
        boxes[i] = boxes_from_rect(stretched(rect_around(crowd->at[i], crowd->radius), stretch));
    }
    const carom_SearchDef def = {
        .boxes = {boxes, (size_t)crowd->count}, .cell_size = cell.x, .log_limit = SIZE_MAX};
    CrowdSearch search = {.broad = carom_broad_create(crowd_method(method), NULL, NULL)};
    if (search.broad && carom_broad_search(search.broad, &def, &search.found, NULL)) {
        const Rect everywhere = rect_around((Vec2){0, 0}, 1e4);
        carom_broad_visit(search.broad, &(carom_Visitor){everywhere, keep_region, &search});
    }
    ARRAY_EACH (carom_Region, region, &search.regions) {
        region->rect = stretched(region->rect, 1 / stretch);
    }
    return search;
}

void crowd_search_free(CrowdSearch *search) {
    carom_broad_destroy(search->broad);
    array_free(&search->regions);
}

// One that stands at the end stays there as the search changes.
const carom_Check *crowd_play(Figure *figure, Replayed *replayed, const CrowdSearch *search) {
    const int last = (int)search->found.log.count;
    if (replayed->step == replayed->last || replayed->step > last) {
        replayed->step = last;
    }
    replayed->last = last;
    figure_stepper(figure, &replayed->step, last,
                   real_max(SLOWEST_PLAY, (double)last / LONGEST_PLAY));
    return replayed->step < last ? &search->found.log.items[replayed->step] : NULL;
}

static bool is_of_bodies(const carom_Check *check) {
    return check->a != CAROM_NODE && check->b != CAROM_NODE;
}

// The more lines, the fainter each.
void crowd_draw_checks(Figure *figure, const Crowd *crowd, const CrowdSearch *search,
                       size_t count) {
    const double many = crowd_log_share((double)search->found.checks + 1, 20, 1200);
    const Ink ink = {color_fade(COLOR_SKY, 1 - 0.55 * many), 0.8 - 0.45 * many, 0, false};
    for (size_t i = 0; i < count && i < search->found.log.count; i++) {
        const carom_Check *check = &search->found.log.items[i];
        if (is_of_bodies(check)) {
            figure_line(figure, crowd->at[check->a], crowd->at[check->b], ink);
        }
    }
}

static void draw_overlaps(Figure *figure, const CrowdSearch *search, const carom_Check *end) {
    ARRAY_EACH (const carom_Check, check, &search->found.log) {
        if ((!end || check < end) && is_of_bodies(check) && crowd_check_passes(check)) {
            const Rect shared =
                rect_intersection(boxes_rect(check->boxes[0]), boxes_rect(check->boxes[1]));
            figure_rect(figure, shared, (Ink){COLOR_VERMILION, 1, 0.8, false});
        }
    }
}

void crowd_draw_next(Figure *figure, const CrowdSearch *search, const carom_Check *next) {
    const size_t pairs = search->found.pairs.count;
    draw_overlaps(figure, search, next);
    if (!next && !pairs) {
        figure_formula(figure, "{q:Done: no boxes overlap}");
        return;
    }
    if (!next) {
        figure_formula(figure, "{q:Done:} {v:%zu %s}", pairs,
                       pairs == 1 ? "pair of boxes overlaps" : "pairs of boxes overlap");
        return;
    }
    const Rect boxes[2] = {boxes_rect(next->boxes[0]), boxes_rect(next->boxes[1])};
    figure_rect(figure, boxes[0], ink_bold(COLOR_YELLOW));
    figure_rect(figure, boxes[1], ink_bold(COLOR_YELLOW));

    const bool passes = crowd_check_passes(next);
    if (is_of_bodies(next)) {
        figure_line(figure, rect_centre(boxes[0]), rect_centre(boxes[1]), ink_line(COLOR_YELLOW));
        figure_formula(figure, "{y:Next check:} %s", passes ? "{v:they overlap}" : "{g:apart}");
    } else {
        figure_formula(figure, "{y:Next check:} %s",
                       passes ? "{v:overlap}, so look inside" : "{g:apart}, so skip all inside");
    }
}

void crowd_draw(Figure *figure, const Crowd *crowd, int draggable) {
    for (int i = crowd->count - 1; i >= 0; i--) {
        figure_circle(figure, crowd->at[i], crowd->radius, ink_fill(COLOR_SPACE, 0.85));
        figure_circle(figure, crowd->at[i], crowd->radius,
                      ink_body(i < draggable ? COLOR_ORANGE : COLOR_TEXT));
    }
}

void crowd_draw_cells(Figure *figure, const CrowdSearch *search, Vec2 area, Vec2 cell) {
    const Rect arena = {{0, 0}, area};
    ARRAY_EACH (const carom_Region, region, &search->regions) {
        figure_rect(figure, rect_intersection(region->rect, arena), ink_fill(COLOR_BLUE, 0.13));
    }
    const Ink ink = cell.x < 40 ? ink_thin(color_fade(COLOR_BLUE, 0.6)) : ink_line(COLOR_BLUE);
    for (int i = 1; i * cell.x < area.x; i++) {
        figure_line(figure, (Vec2){i * cell.x, 0}, (Vec2){i * cell.x, area.y}, ink);
    }
    for (int i = 1; i * cell.y < area.y; i++) {
        figure_line(figure, (Vec2){0, i * cell.y}, (Vec2){area.x, i * cell.y}, ink);
    }
    figure_rect(figure, arena, ink_line(COLOR_BLUE));
}
