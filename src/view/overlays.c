#include "view/overlays.h"

#include "base/number.h"
#include "view/widgets.h"

// No overlay draws more than this many things, so that none can bring a large scene to a crawl.
enum { MOST_MARKS = 3000, MOST_GHOSTS = 60, SWATCH = 20, LEGEND_GAP = 18 };

#define ARROW_SECONDS 0.25
#define MISS_SECONDS 3.0

static Pen thin(Color color) {
    return (Pen){color, 1, 0};
}

static void draw_circle(const Field *field, const Body *body, const Mover *mover, const void *pen) {
    (void)body;
    draw_ring(field->list, camera_point(&field->camera, mover->motion.position),
              mover->shape.radius * field->camera.scale, *(const Pen *)pen);
}

static void draw_box(const Field *field, const Body *body, const Mover *mover, const void *pen) {
    (void)body;
    draw_frame(field->list, camera_rect(&field->camera, mover_box(mover)), *(const Pen *)pen);
}

static void draw_oriented(const Field *field, const Body *body, const Mover *mover,
                          const void *pen) {
    (void)body;
    Vec2 corners[4];
    oriented_box_corners(mover_oriented_box(mover), corners);
    field_place(field, &(Motion){0}, corners, 4, 1, corners);
    draw_loop(field->list, corners, 4, *(const Pen *)pen);
}

static void draw_hierarchy(const Field *field, const Body *body, const Mover *mover,
                           const void *pen) {
    const Hull *hull = body->mover.shape.hull;
    const Color color = ((const Pen *)pen)->color;
    for (size_t i = 0; hull && i < hull->nodes.count && i < MOST_MARKS; i++) {
        const HullNode *node = &hull->nodes.items[i];
        Vec2 points[OUTLINE_MAX_POINTS];
        field_place(field, &mover->motion, &node->centre, 1, 1, points);
        draw_ring(field->list, points[0], node->radius * field->camera.scale,
                  thin(color_fade(color, 0.4)));
        if (!node->first_child) {
            field_place(field, &mover->motion, node->piece.points, (size_t)node->piece.count, 1,
                        points);
            draw_loop(field->list, points, (size_t)node->piece.count, thin(color));
        }
    }
}

static void draw_velocity(const Field *field, const Body *body, const Mover *mover,
                          const void *pen) {
    const Vec2 from = camera_point(&field->camera, mover->motion.position);
    if (!body_is_fixed(body)) {
        draw_arrow(field->list, from,
                   vec2_step(from, mover->motion.velocity, ARROW_SECONDS * field->camera.scale),
                   *(const Pen *)pen);
    }
}

static void draw_tiles(const Field *field, const Body *body, const Mover *mover, const void *pen) {
    const Hull *hull = body->mover.shape.hull;
    if (!hull || hull->kind != HULL_TILES ||
        hull->map.tile_size * field->camera.scale < WIDGET_TEXT) {
        return;
    }
    const TileMap *map = &hull->map;
    const Color color = ((const Pen *)pen)->color;
    for (int i = 0; i < map->rows * map->columns; i++) {
        const Rect tile = field_tile(field, mover, i % map->columns, i / map->columns);
        const char content = tilemap_tile(map, i % map->columns, i / map->columns);
        if (rect_overlaps(tile, field->camera.window)) {
            draw_frame(field->list, tile,
                       thin(color_fade(color, content == TILE_EMPTY ? 0.25 : 0.7)));
            if (content != TILE_EMPTY) {
                draw_text(field->list, rect_centre(tile), widget_mono(color, ALIGN_CENTRE), "%c",
                          content);
            }
        }
    }
}

static void draw_structure(const Field *field, Pen pen) {
    (void)pen;
    structure_draw(field, field->session->physics.options.broad);
}

static void draw_swept(const Field *field, Pen pen) {
    size_t drawn = 0;
    ARRAY_EACH (const Bounds, box, &field->session->physics.neighbours.boxes) {
        const Rect rect = camera_rect(&field->camera, bounds_rect(*box));
        if (rect_overlaps(rect, field->camera.window) && drawn++ < MOST_MARKS) {
            draw_frame(field->list, rect, pen);
        }
    }
}

static const Lane *running_lane(const Session *session) {
    return &session->race.lanes[session->physics.options.broad];
}

// False if the line between the pair's boxes is out of sight.
static bool place_link(const Field *field, Pair pair, Vec2 ends[2]) {
    const Bounds *boxes = running_lane(field->session)->boxes.items;
    ends[0] = camera_point(&field->camera, rect_centre(bounds_rect(boxes[pair.a])));
    ends[1] = camera_point(&field->camera, rect_centre(bounds_rect(boxes[pair.b])));
    return rect_overlaps(rect_include((Rect){ends[0], ends[0]}, ends[1]), field->camera.window);
}

// Of too many, an even share.
static void draw_links(const Field *field, const PairList *pairs, Pen pen) {
    Vec2 ends[2];
    size_t in_sight = 0;
    ARRAY_EACH (const Pair, pair, pairs) {
        in_sight += place_link(field, *pair, ends);
    }
    const size_t stride = (in_sight + MOST_MARKS - 1) / MOST_MARKS;
    ARRAY_EACH (const Pair, pair, pairs) {
        if (stride && place_link(field, *pair, ends) && in_sight-- % stride == 0) {
            draw_line(field->list, ends[0], ends[1], pen);
        }
    }
}

static void draw_checks(const Field *field, Pen pen) {
    const PairList *checks = &field->session->race.checks_made;
    pen.color = color_fade(pen.color, checks->count > 400 ? 0.4 : 0.8);
    draw_links(field, checks, pen);
}

static void draw_pairs(const Field *field, Pen pen) {
    draw_links(field, &running_lane(field->session)->runner.pairs, (Pen){pen.color, 2.2, 3});
}

// At the instant of the impact, and where the tick would have left it without one.
static void draw_ghosts(const Field *field, const Echo *echo, double opacity, Color color) {
    for (int i = 0; i < 2; i++) {
        const Mover *mover = &echo->movers[i];
        const Mover overshoot = mover_after(mover, echo->overshoot);
        if (mover->shape.radius > 0) {
            field_shape(field, &overshoot, thin(color_fade(COLOR_SKY, 0.8 * opacity)), 0);
            field_shape(field, mover, thin(color_fade(color, opacity)), 0);
        }
    }
}

static void draw_impacts(const Field *field, Pen pen) {
    const double now = session_shown_time(field->session);
    const Echoes *echoes = &field->session->echoes;
    size_t drawn = 0;
    for (size_t i = echoes->recent.count; i-- > 0 && drawn < MOST_MARKS;) {
        const Echo *echo = &echoes->recent.items[i];
        const Vec2 at = camera_point(&field->camera, echo->point);
        const double opacity = 1 - (now - echo->time) / ECHO_SECONDS;
        if (echo->time > now + 1e-12 || opacity <= 0 || !rect_contains(field->camera.window, at)) {
            continue;
        }
        if (drawn++ < MOST_GHOSTS) {
            draw_ghosts(field, echo, opacity, pen.color);
        }
        const double size =
            real_clamp(2 * echo->movers[1].shape.radius * field->camera.scale, 4, 26);
        draw_arrow(field->list, at, vec2_step(at, echo->normal, size),
                   (Pen){color_fade(COLOR_WHITE, opacity), 1.4, 0});
        draw_disc(field->list, at, real_min(size / 4, 3.5), color_fade(pen.color, opacity));
    }
}

static void draw_misses(const Field *field) {
    const Misses *misses = &field->session->misses;
    for (size_t i = 0; i < misses->count && i < MISSES_KEPT; i++) {
        const double age = session_shown_time(field->session) - misses->recent[i].time;
        const Vec2 at = camera_point(&field->camera, misses->recent[i].point);
        const Pen pen = {color_fade(COLOR_VERMILION, 2 - 2 * age / MISS_SECONDS), 3, 6};
        for (int slant = -1; slant <= 1 && age >= 0 && age < MISS_SECONDS; slant += 2) {
            draw_line(field->list, vec2_step(at, (Vec2){1, slant}, -8),
                      vec2_step(at, (Vec2){1, slant}, 8), pen);
        }
    }
}

static const struct OverlayInfo {
    const char *name, *legend;
    Color color;
    FieldVisit each;                            // draws on every body in sight,
    void (*whole)(const Field *field, Pen pen); // or else draws all at once
} table[OVERLAYS] = {
    [OVERLAY_STRUCTURE] = {"structure", "", COLOR_BLUE, NULL, draw_structure},
    [OVERLAY_CIRCLES] = {"circles", "bounding circles", COLOR_SKY, draw_circle, NULL},
    [OVERLAY_BOXES] = {"boxes", "axis-aligned boxes", COLOR_ORANGE, draw_box, NULL},
    [OVERLAY_ORIENTED] = {"oriented", "oriented boxes", COLOR_GREEN, draw_oriented, NULL},
    [OVERLAY_HIERARCHY] = {"hierarchy", "convex pieces and their circles", COLOR_PURPLE,
                           draw_hierarchy, NULL},
    [OVERLAY_SWEPT] = {"swept", "boxes swept this tick", COLOR_YELLOW, NULL, draw_swept},
    [OVERLAY_VELOCITIES] = {"velocities", "travel in 1/4 s", COLOR_WHITE, draw_velocity, NULL},
    [OVERLAY_TILES] = {"tiles", "tiles (X is solid)", COLOR_GREEN, draw_tiles, NULL},
    [OVERLAY_CHECKS] = {"checks", "checks made (first 3,000)", COLOR_PURPLE, NULL, draw_checks},
    [OVERLAY_PAIRS] = {"pairs", "candidate pairs", COLOR_YELLOW, NULL, draw_pairs},
    [OVERLAY_IMPACTS] = {"impacts", "impact, its normal, and the overshoot in blue",
                         COLOR_VERMILION, NULL, draw_impacts},
    [OVERLAY_FUNNEL] = {.name = "funnel"},
    [OVERLAY_PLOTS] = {.name = "plots"},
    [OVERLAY_COMPARE] = {.name = "compare"},
    [OVERLAY_SPLIT] = {.name = "split"},
};

const char *overlays_name(Overlay overlay) {
    return table[overlay].name;
}

bool overlays_parse(const char *names, OverlaySet *set, Error *error) {
    // Other words that people reach for, and "all", which leaves the world in one piece.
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
    for (Text rest = text_of(names); rest.length;) {
        int choice = 0;
        if (!text_choose(text_split(&rest, ','), known, &choice, error)) {
            return false;
        }
        *set |= choice < OVERLAYS ? 1U << (unsigned)choice : groups[choice - OVERLAYS].set;
    }
    return true;
}

Watch overlays_watch(OverlaySet set) {
    return (Watch){.structure = overlays_has(set, OVERLAY_STRUCTURE) ||
                                overlays_has(set, OVERLAY_PAIRS) ||
                                overlays_has(set, OVERLAY_FUNNEL),
                   .checks = overlays_has(set, OVERLAY_CHECKS),
                   .race = overlays_has(set, OVERLAY_COMPARE) || overlays_has(set, OVERLAY_SPLIT),
                   .energy = overlays_has(set, OVERLAY_PLOTS),
                   .echoes = overlays_has(set, OVERLAY_IMPACTS)};
}

void overlays_draw(const Field *field, OverlaySet set, bool under) {
    for (int overlay = 0; overlay < OVERLAYS; overlay++) {
        const struct OverlayInfo *info = &table[overlay];
        const Pen pen = thin(info->color);
        if (!overlays_has(set, (Overlay)overlay) || under != (overlay == OVERLAY_STRUCTURE)) {
            continue;
        }
        if (info->each) {
            field_each(field, overlay == OVERLAY_TILES ? SIZE_MAX : MOST_MARKS, info->each, &pen);
        } else if (info->whole) {
            info->whole(field, pen);
        }
    }
    if (!under) {
        draw_misses(field);
    }
}

// `at` is where the next entry goes.
static void add_legend(DrawList *list, Rect rect, Vec2 *at, Color color, const char *text) {
    const double width = SWATCH + WIDGET_ADVANCE * widget_length(text);
    if (at->x == rect.max.x || (at->x > rect.min.x && at->x + width > rect.max.x)) {
        *at = (Vec2){rect.min.x, at->y + WIDGET_LINE};
    }
    if (list) {
        const Rect entry = {{at->x + SWATCH, at->y - WIDGET_LINE}, {rect.max.x, at->y}};
        draw_rect(list, rect_at(at->x, at->y - 11, SWATCH - 6, 5), color);
        widget_label(list, entry, widget_mono(COLOR_TEXT, ALIGN_LEFT), text);
    }
    at->x += width + LEGEND_GAP;
}

double overlays_legend(DrawList *list, Rect rect, const Session *session, OverlaySet set) {
    const PhysicsOptions *options = &session->physics.options;
    Vec2 at = {rect.max.x, rect.min.y};
    for (int overlay = 0; overlay < OVERLAYS; overlay++) {
        if (overlays_has(set, (Overlay)overlay) && table[overlay].legend) {
            add_legend(list, rect, &at, table[overlay].color,
                       overlay == OVERLAY_STRUCTURE ? structure_legend(options->broad)
                                                    : table[overlay].legend);
        }
    }
    if (options->resolver != RESOLVER_EXACT) {
        add_legend(list, rect, &at, COLOR_VERMILION,
                   text_format("crosses: hits that exact finds and %s missed, %s so far",
                               resolver_names[options->resolver],
                               number_grouped(session->misses.count).text)
                       .text);
    }
    if (options->broad != session->broad) {
        add_legend(
            list, rect, &at, COLOR_ORANGE,
            text_format("%s is too slow here; the grid stands in", broad_title(session->broad))
                .text);
    }
    return at.y - rect.min.y;
}
